#include "engine/import/model_process.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "engine/core/files.h"
#include "engine/import/asset_codec.h"
#include "engine/import/import.h"
#include "engine/import/import_limits.h"
#include "engine/import/process/child_process.h"
#include "engine/import/text.h"

namespace throng {
namespace {

/// Followed by a line each for the cause and the remedy. Any other answer is an encoded asset.
constexpr std::string_view kErrorMark = "error\n";
constexpr const char* kExportAgain = "Export it again, as GLB if you can.";

Result<Asset> decode_answer(std::string_view answer) {
    if (answer.starts_with(kErrorMark)) {
        answer.remove_prefix(kErrorMark.size());
        const std::string_view cause = answer.substr(0, answer.find('\n'));
        answer.remove_prefix(std::min(cause.size() + 1, answer.size()));
        return fail(printable(cause), printable(answer));
    }
    Result<Asset> asset = decode_asset(answer);
    if (!asset) {
        asset.error().remedy = kExportAgain;
    }
    return asset;
}

}  // namespace

ModelReader model_reader_for(std::uintmax_t file_bytes) {
#ifdef _WIN32
    constexpr const char* kName = "throng-model-reader.exe";
#else
    constexpr const char* kName = "throng-model-reader";
#endif
    const char* chosen = std::getenv("THRONG_MODEL_READER");
    ModelReader reader{chosen != nullptr && *chosen != '\0' ? chosen
                                                            : running_program().parent_path() / kName};
    reader.time_limit += std::chrono::seconds(file_bytes >> 20);
    return reader;
}

Result<Asset> read_model_in_child(const std::filesystem::path& path, const ModelReader& reader,
                                  const Cancellation& cancellation) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(reader.time_limit).count();
    const auto deadline = std::chrono::steady_clock::now() + reader.time_limit;
    const std::array arguments{to_utf8(path), std::to_string(reader.memory_limit_mib),
                               std::to_string(seconds + 1)};
    const ChildResult child = run_child(reader.program, arguments, [&](std::size_t output_bytes) {
        return cancellation.requested() || output_bytes > kMaxImportBytes ||
               std::chrono::steady_clock::now() > deadline;
    });
    if (cancellation.requested()) {
        return fail(import_cancelled());
    }
    if (child.output.size() > kMaxImportBytes) {
        return fail("The file unpacks to more than the limit of 2 GiB.", "Split it into smaller files.");
    }
    switch (child.ending) {
        case ChildResult::Ending::not_started:
            return fail(
                fmt::format("The program that reads models, {}, cannot be started.", to_utf8(reader.program)),
                "Install Throng again, or set THRONG_MODEL_READER to where that program is.");
        case ChildResult::Ending::stopped:
            return fail(
                fmt::format("Reading took longer than the limit of {} s; the file may be damaged.", seconds),
                kExportAgain);
        case ChildResult::Ending::failed:
            return fail("The file is damaged, or of a kind that made the model reader crash.", kExportAgain);
        case ChildResult::Ending::succeeded:
            break;
    }
    return decode_answer(child.output);
}

std::string encode_answer(const Result<Asset>& answer) {
    if (answer) {
        return encode_asset(*answer);
    }
    return std::string(kErrorMark) + printable(answer.error().cause) + '\n' + answer.error().remedy;
}

}  // namespace throng
