#include "engine/compute/disk_cache.h"
#include "engine/compute/opencl.h"

namespace throng::opencl {
namespace {

constexpr std::size_t kMaxLogShown = 600;

/// Null if the driver no longer takes the binary.
Program from_binary(cl_context context, const Device& device, const std::string& binary,
                    const std::string& options) {
    const std::size_t size = binary.size();
    const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
    cl_int status = CL_SUCCESS;
    Program program(clCreateProgramWithBinary(context, 1, &device.id, &size, &bytes, nullptr, &status));
    if (status != CL_SUCCESS ||
        clBuildProgram(program.get(), 1, &device.id, options.c_str(), nullptr, nullptr) != CL_SUCCESS) {
        return nullptr;
    }
    return program;
}

Result<Program> from_source(cl_context context, const Device& device, std::string_view source,
                            const std::string& options) {
    const char* text = source.data();
    const std::size_t length = source.size();
    cl_int status = CL_SUCCESS;
    Program program(clCreateProgramWithSource(context, 1, &text, &length, &status));
    if (status != CL_SUCCESS) {
        return failure("load its program", status);
    }
    status = clBuildProgram(program.get(), 1, &device.id, options.c_str(), nullptr, nullptr);
    if (status != CL_SUCCESS) {
        Error error = failure("build its program for " + device.info.name, status).value();
        const std::string log = read_text([&](std::size_t size, char* words, std::size_t* needed) {
            return clGetProgramBuildInfo(program.get(), device.id, CL_PROGRAM_BUILD_LOG, size, words, needed);
        });
        if (!log.empty()) {
            error.cause += " The compiler said: \"" + log.substr(0, kMaxLogShown) + "\".";
        }
        return fail(std::move(error));
    }
    return program;
}

/// Empty if the driver gives none.
std::string binary_of(cl_program program) {
    std::size_t size = 0;
    if (clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr) != CL_SUCCESS) {
        return {};
    }
    std::string binary(size, '\0');
    char* bytes = binary.data();
    if (clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, nullptr) != CL_SUCCESS) {
        return {};
    }
    return binary;
}

Result<Program> from_cache_or_source(cl_context context, const Device& device, std::string_view source,
                                     const std::string& options) {
    const DiskCache cache = DiskCache::for_user();
    const Hash key = Hash().add_text("program").add_text(device.identity).add_text(source).add_text(options);
    if (const std::optional<std::string> binary = cache.load(key)) {
        if (Program program = from_binary(context, device, *binary, options)) {
            return program;
        }
    }
    Result<Program> program = from_source(context, device, source, options);
    if (program) {
        if (const std::string binary = binary_of(program->get()); !binary.empty()) {
            cache.store(key, binary);
        }
    }
    return program;
}

}  // namespace

std::string build_options(std::initializer_list<std::pair<const char*, int>> macros) {
    std::string options = "-cl-std=CL1.2";
    for (const auto& [name, value] : macros) {
        options += std::string(" -D") + name + "=" + std::to_string(value);
    }
    return options;
}

Result<BuiltProgram> build_program(const Device& device, std::string_view source,
                                   const std::string& options) {
    Result<Context> context = make_context(device);
    if (!context) {
        return fail(context.error());
    }
    Result<Program> program = from_cache_or_source(context->get(), device, source, options);
    if (!program) {
        return fail(program.error());
    }
    return BuiltProgram{device, std::move(*context), std::move(*program)};
}

}  // namespace throng::opencl
