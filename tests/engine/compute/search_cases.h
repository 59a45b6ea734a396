// Seeded tables and queries that are hard on an indexed search.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/matching/pose_search.h"

namespace throng::test {

enum class Rows { cloud, curves, lattice, all_equal, on_a_line, near_ties, outliers, tiny, huge, offset };
inline constexpr int kRowKinds = 10;

struct SearchCase {
    std::shared_ptr<const SearchIndex> index;
    SearchBatch batch;
    std::vector<Match> expected;  ///< By the plain scan.
};

/// Queries lie on, between, near and far from the rows, or are not finite; they have tags, skipped
/// ranges, and limits on either side of the best cost.
SearchCase make_search_case(std::uint64_t seed, Rows kind, int rows, int dimensions, int queries);

/// Opens the index, launches the batch and collects it.
Result<std::vector<Match>> search_on(SearchDevice& device, const SearchCase& search_case);

}  // namespace throng::test
