#include "engine/compute/opencl_search.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "engine/matching/search/search_index.h"

namespace throng {

// The build makes these from kernels/pose_search.
std::string_view cpu_search_source();
std::string_view gpu_search_source();

namespace opencl {
namespace {

constexpr int kGpuGroupSize = 64;
constexpr std::size_t kFilterFloats = sizeof(SearchFilter) / sizeof(float);

/// `Grid` of common.cl.
struct GridArgument {
    cl_int dimensions;
    cl_int tail_pairs;
    cl_int first_leaf;
    cl_float scale;
    cl_float margin;
    cl_float shift_margin;
};

// The kernels declare these again, field for field.
static_assert(sizeof(SearchFilter) == 20 && sizeof(Match) == 8);
static_assert(sizeof(TreeNode) == 640 && sizeof(TreeLeaf) == 128 && sizeof(GridLine) == 64);

std::string search_build_options() {
    return build_options({{"FAN_OUT", kFanOut},
                          {"LEAF_ROWS", kLeafRows},
                          {"HEAD_PAIRS", kHeadPairs},
                          {"WAVE", kWave},
                          {"MOST_CACHED_NODES", kMostCachedNodes},
                          {"MAX_LEVELS", kMaxLevels},
                          {"MAX_FEATURES", kMaxFeatures},
                          {"MAX_SHIFT", kMaxShift},
                          {"QUERY_RADIUS", static_cast<int>(kQueryRadius)},
                          {"FARTHEST", static_cast<int>(kFarthest)},
                          {"GROUP_SIZE", kGpuGroupSize}});
}

/// Shared by a device's searches.
struct SearchProgram : BuiltProgram {
    std::size_t group_size = 1;
};

class OpenClSearch final : public PoseSearch {
public:
    OpenClSearch(std::shared_ptr<const SearchProgram> program, std::shared_ptr<const SearchIndex> index)
        : program_(std::move(program)), index_(std::move(index)) {}
    OpenClSearch(const OpenClSearch&) = delete;
    OpenClSearch& operator=(const OpenClSearch&) = delete;
    ~OpenClSearch() override { abandon_batch(); }

    Result<> upload_index() {
        cl_int status = CL_SUCCESS;
        queue_.reset(clCreateCommandQueue(program_->context.get(), program_->device.id, 0, &status));
        if (status == CL_SUCCESS) {
            kernel_.reset(clCreateKernel(program_->program.get(), "search_poses", &status));
        }
        const Grid& grid = index_->grid;
        const GridArgument argument{index_->table.dimensions,
                                    grid.tail_pairs,
                                    static_cast<cl_int>(index_->nodes.size()),
                                    grid.scale,
                                    grid.margin,
                                    grid.shift_margin};
        if (status == CL_SUCCESS) {
            status = clSetKernelArg(kernel_.get(), 0, sizeof argument, &argument);
        }
        const auto bytes = [](const auto& values) { return std::as_bytes(std::span(values)); };
        for (const auto array :
             {bytes(grid.centre), bytes(grid.axes), bytes(index_->nodes), bytes(index_->leaves),
              bytes(index_->heads), bytes(index_->tails), bytes(index_->table.values)}) {
            if (status == CL_SUCCESS) {
                Buffer& buffer = arrays_.emplace_back();
                status = bind(buffer, arrays_.size(), CL_MEM_READ_ONLY, array.size(), array.data());
            }
        }
        if (status != CL_SUCCESS) {
            return failure("copy the poses to " + program_->device.info.name, status);
        }
        return {};
    }

    Result<> launch(const SearchBatch& batch) override {
        abandon_batch();
        if (Result<> checked = check_batch(index_->table, batch); !checked) {
            return checked;
        }
        pack(batch);
        launched_ = true;
        if (const cl_int status = matches_.empty() ? CL_SUCCESS : enqueue(); status != CL_SUCCESS) {
            abandon_batch();
            return failure("start a search", status);
        }
        return {};
    }

    Result<> collect(std::span<Match> matches, const Parallel& /*parallel*/) override {
        if (!launched_ || matches.size() < matches_.size()) {
            abandon_batch();
            return fail(nothing_to_collect());
        }
        if (!matches_.empty()) {
            const std::array<cl_event, 2> events = {searched_.get(), read_.get()};
            if (const cl_int status = clWaitForEvents(events.size(), events.data()); status != CL_SUCCESS) {
                abandon_batch();
                return failure("finish a search", status);
            }
        }
        launched_ = false;
        // A device that has been reset can claim success, and its poses are about to be used as indices.
        const int rows = index_->table.rows();
        if (std::ranges::any_of(matches_,
                                [rows](Match match) { return match.pose < kNoPose || match.pose >= rows; })) {
            return failure("find poses that exist", CL_INVALID_VALUE);
        }
        std::ranges::copy(matches_, matches.begin());
        return {};
    }

private:
    /// Waits, since a batch in flight reads and writes this object's memory.
    void abandon_batch() {
        if (std::exchange(launched_, false)) {
            clFinish(queue_.get());
        }
    }

    /// Makes a buffer, a copy of `contents` if there are any, and passes it to the kernel.
    cl_int bind(Buffer& buffer, std::size_t argument, cl_mem_flags flags, std::size_t size,
                const void* contents) {
        const bool copied = contents != nullptr && size > 0;
        cl_int status = CL_SUCCESS;
        // OpenCL has no empty buffers.
        buffer.reset(clCreateBuffer(program_->context.get(), copied ? flags | CL_MEM_COPY_HOST_PTR : flags,
                                    std::max<std::size_t>(size, 1),
                                    copied ? const_cast<void*>(contents) : nullptr, &status));
        cl_mem memory = buffer.get();
        return status != CL_SUCCESS
                   ? status
                   : clSetKernelArg(kernel_.get(), static_cast<cl_uint>(argument), sizeof(cl_mem), &memory);
    }

    std::size_t record_floats() const { return kFilterFloats + index_->table.dimensions; }

    /// Filters and features travel together, to spare a transfer.
    void pack(const SearchBatch& batch) {
        const auto dimensions = static_cast<std::size_t>(index_->table.dimensions);
        matches_.resize(batch.filters.size());
        records_.resize(matches_.size() * record_floats());
        for (std::size_t query = 0; query < matches_.size(); ++query) {
            float* record = &records_[query * record_floats()];
            std::memcpy(record, &batch.filters[query], sizeof(SearchFilter));
            std::copy_n(batch.features.data() + query * dimensions, dimensions, record + kFilterFloats);
        }
    }

    cl_int make_room() {
        if (matches_.size() <= capacity_) {
            return CL_SUCCESS;
        }
        const std::size_t capacity = std::bit_ceil(matches_.size());
        cl_int status = bind(batch_buffer_, arrays_.size() + 1, CL_MEM_READ_ONLY,
                             capacity * record_floats() * sizeof(float), nullptr);
        if (status == CL_SUCCESS) {
            status =
                bind(match_buffer_, arrays_.size() + 2, CL_MEM_WRITE_ONLY, capacity * sizeof(Match), nullptr);
        }
        capacity_ = status == CL_SUCCESS ? capacity : 0;
        return status;
    }

    cl_int enqueue() {
        cl_command_queue queue = queue_.get();
        const std::size_t items = matches_.size() * program_->group_size;
        cl_event searched = nullptr;
        cl_event read = nullptr;
        cl_int status = make_room();
        if (status == CL_SUCCESS) {
            status =
                clEnqueueWriteBuffer(queue, batch_buffer_.get(), CL_FALSE, 0, records_.size() * sizeof(float),
                                     records_.data(), 0, nullptr, nullptr);
        }
        if (status == CL_SUCCESS) {
            status = clEnqueueNDRangeKernel(queue, kernel_.get(), 1, nullptr, &items, &program_->group_size,
                                            0, nullptr, &searched);
        }
        if (status == CL_SUCCESS) {
            status = clEnqueueReadBuffer(queue, match_buffer_.get(), CL_FALSE, 0,
                                         matches_.size() * sizeof(Match), matches_.data(), 0, nullptr, &read);
        }
        searched_.reset(searched);
        read_.reset(read);
        return status == CL_SUCCESS ? clFlush(queue) : status;
    }

    std::shared_ptr<const SearchProgram> program_;
    std::shared_ptr<const SearchIndex> index_;
    Queue queue_;
    Kernel kernel_;
    std::vector<Buffer> arrays_;  ///< The index, in the order of the kernel's arguments.
    Buffer batch_buffer_;
    Buffer match_buffer_;
    std::size_t capacity_ = 0;  ///< Of those two, in queries.
    std::vector<float> records_;
    std::vector<Match> matches_;
    Event searched_;
    Event read_;
    bool launched_ = false;
};

class OpenClDevice final : public SearchDevice {
public:
    explicit OpenClDevice(std::shared_ptr<const SearchProgram> program) : program_(std::move(program)) {}

    DeviceKind kind() const override { return DeviceKind::opencl; }
    std::string name() const override { return program_->device.info.name; }

    Result<std::unique_ptr<PoseSearch>> open(std::shared_ptr<const SearchIndex> index) override {
        // Drivers finish building in the first dispatch, which should not fall in a tick.
        const SearchBatch warm_up{index->grid.centre, {SearchFilter{.cost_limit = 0}}};
        std::array<Match, 1> ignored;
        auto search = std::make_unique<OpenClSearch>(program_, std::move(index));
        const Result<> ready =
            search->upload_index().and_then([&] { return search->launch(warm_up); }).and_then([&] {
                return search->collect(ignored, Parallel());
            });
        if (!ready) {
            return fail(ready.error());
        }
        return search;
    }

private:
    std::shared_ptr<const SearchProgram> program_;
};

}  // namespace

Result<std::shared_ptr<SearchDevice>> open_search_device(const Device& device, KernelShape shape) {
    const bool gpu = shape == KernelShape::for_device ? device.info.is_gpu : shape == KernelShape::gpu;
    Result<BuiltProgram> program =
        build_program(device, gpu ? gpu_search_source() : cpu_search_source(), search_build_options());
    if (!program) {
        return fail(program.error());
    }
    return std::make_shared<OpenClDevice>(std::make_shared<SearchProgram>(
        SearchProgram{std::move(*program), static_cast<std::size_t>(gpu ? kGpuGroupSize : 1)}));
}

Hash search_kernels_hash() {
    return Hash()
        .add_text(cpu_search_source())
        .add_text(gpu_search_source())
        .add_text(search_build_options());
}

}  // namespace opencl
}  // namespace throng
