// Models are read by the program throng-model-reader, so that a bad one cannot take this one down.
//
// It is run as `throng-model-reader FILE MEMORY_MIB SECONDS`, and writes one answer to standard output.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "engine/core/cancellation.h"
#include "engine/core/result.h"
#include "engine/import/asset.h"

namespace throng {

struct ModelReader {
    std::filesystem::path program;
    std::chrono::milliseconds time_limit{30'000};
    int memory_limit_mib = 4096;
};

/// The program that THRONG_MODEL_READER names, or else the one beside this program, with a second more
/// for each MiB of the file.
ModelReader model_reader_for(std::uintmax_t file_bytes);

/// An error has no file.
Result<Asset> read_model_in_child(const std::filesystem::path& path, const ModelReader& reader,
                                  const Cancellation& cancellation = {});

/// What the child writes.
std::string encode_answer(const Result<Asset>& answer);

}  // namespace throng
