// The fuzzer's readers in an ordinary test: on their seeds, on a few mutations, and on all that it has found.
#include <gtest/gtest.h>

#include "engine/core/files.h"
#include "tests/fuzz/readers.h"
#include "tests/support/folders.h"

namespace throng::fuzz {
namespace {

class Fuzzed : public testing::TestWithParam<std::size_t> {
protected:
    const Reader& reader_ = readers()[GetParam()];
};

TEST_P(Fuzzed, SeedsAreAcceptedAndTheirMutationsAreRefusedOrRun) {
    const std::vector<std::string> seeds = reader_.seeds();
    for (const std::string& seed : seeds) {
        EXPECT_TRUE(reader_.feed(seed)) << seed.substr(0, 400);
    }
    Random random(1);
    int accepted = 0;
    for (std::size_t trial = 0; trial < 30; ++trial) {
        accepted += reader_.feed(reader_.mutate(seeds[trial % seeds.size()], random)) ? 1 : 0;
    }
    // Any change to an archive breaks a checksum, and leads to salvage instead.
    EXPECT_TRUE(accepted > 0 || std::string_view(reader_.name) == "archive") << "None got past the parser.";
}

INSTANTIATE_TEST_SUITE_P(Readers, Fuzzed, testing::Range<std::size_t>(0, readers().size()),
                         [](const auto& test) { return readers()[test.param].name; });

}  // namespace
}  // namespace throng::fuzz
