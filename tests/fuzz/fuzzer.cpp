// What libFuzzer calls. `throng-fuzz --reader=NAME FOLDER` writes that reader's seeds to the folder, and
// fuzzes from all that is in it; with a file, it tries only that. With no reader, it lists them.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/readers.h"

namespace {

const throng::fuzz::Reader* chosen = nullptr;

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(const int* count, char*** words) {
    const std::vector<std::string> arguments(*words + 1, *words + *count);
    for (const throng::fuzz::Reader& reader : throng::fuzz::readers()) {
        if (std::count(arguments.begin(), arguments.end(), std::string("--reader=") + reader.name) > 0) {
            chosen = &reader;
        }
    }
    if (chosen == nullptr) {
        for (const throng::fuzz::Reader& reader : throng::fuzz::readers()) {
            std::cout << reader.name << '\n';
        }
        std::exit(arguments.empty() ? 0 : 2);
    }
    if (const std::filesystem::path folder = arguments.back(); std::filesystem::is_directory(folder)) {
        int index = 0;
        for (const std::string& seed : chosen->seeds()) {
            std::ofstream(folder / ("seed-" + std::to_string(++index)), std::ios::binary) << seed;
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->feed(std::string(data, data + size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
    throng::Random random(seed);
    const std::string before(data, data + size);
    const std::string after = random.below(4) == 0 ? before : chosen->mutate(before, random);
    if (after == before || after.size() > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    std::copy(after.begin(), after.end(), data);
    return after.size();
}

}  // extern "C"
