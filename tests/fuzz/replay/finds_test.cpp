// What the fuzzer has found, each as the change to a seed that showed it.
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/analysis/mannequin/mannequin.h"
#include "tests/fuzz/readers.h"

namespace throng::fuzz {
namespace {

/// Whether a reader accepts the first of its seeds that holds `from`, with each `from` made `to`.
bool accepts(std::string_view name, const std::string& from, const std::string& to) {
    const Reader& reader = *std::find_if(readers().begin(), readers().end(),
                                         [&](const Reader& one) { return one.name == name; });
    for (std::string seed : reader.seeds()) {
        if (std::size_t at = seed.find(from); at != std::string::npos) {
            for (; at != std::string::npos; at = seed.find(from, at + to.size())) {
                seed.replace(at, from.size(), to);
            }
            return reader.feed(seed);
        }
    }
    throw std::logic_error("No seed holds " + from);
}

std::string bytes_of(float number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

TEST(Finds, ALegOfNextToNoLengthIsRefused) {
    EXPECT_FALSE(accepts("bundle", bytes_of(mannequin_rig().leg_length_m), bytes_of(1e-40F)));
}

}  // namespace
}  // namespace throng::fuzz
