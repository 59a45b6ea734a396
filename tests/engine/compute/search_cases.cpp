#include "tests/engine/compute/search_cases.h"

#include <array>
#include <cmath>
#include <limits>

#include "engine/core/random.h"

namespace throng::test {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr std::array kNotFinite = {std::numeric_limits<float>::quiet_NaN(), kInfinity, -kInfinity};

float feature_value(Random& random, Rows kind, int row, int feature) {
    const float noise = random.uniform(-1, 1);
    switch (kind) {
        case Rows::cloud:
            return noise;
        case Rows::curves:
            return std::sin(0.01F * static_cast<float>(row * (1 + feature % 5) + 90 * feature)) +
                   0.01F * noise;
        case Rows::lattice:
            return std::round(noise);
        case Rows::all_equal:
            return 0.1F * static_cast<float>(feature);
        case Rows::on_a_line:
            return static_cast<float>(row % 97 * (feature % 3));
        case Rows::near_ties:  // Clusters about a step of the grid wide, or a few bits of a float.
            return std::sin(static_cast<float>(row % 6 * (feature + 1))) +
                   noise * (row % 2 == 0 ? 1e-3F : 1e-7F);
        case Rows::outliers:
            return random.below(400) != 0 ? noise
                   : random.below(2) == 0 ? noise * 1e5F
                                          : kNotFinite[random.below(3)];
        case Rows::tiny:  // Many costs underflow, and so tie.
            return noise * 1e-22F;
        case Rows::huge:  // Many overflow.
            return noise * 8e18F;
        case Rows::offset:
            return 5000 + noise;
    }
    return 0;
}

std::vector<float> make_query(Random& random, const FeatureTable& table) {
    std::vector<float> query(table.dimensions, 1);
    if (table.rows() > 0) {
        const auto from = table.row(random.below(table.rows()));
        const auto to = table.row(random.below(table.rows()));
        constexpr std::array kWays = {0.0F, 0.5F, 0.5F, 0.01F, 0.2F, 0.3F, 2.0F, 9.0F, 700.0F, 1e6F};
        const float way = kWays[random.below(kWays.size())];
        for (int feature = 0; feature < table.dimensions; ++feature) {
            query[feature] = from[feature] + way * (to[feature] - from[feature]);
        }
    }
    if (random.below(6) == 0) {
        query[random.below(table.dimensions)] += random.uniform(-3, 3);
    } else if (random.below(25) == 0) {
        query[random.below(table.dimensions)] = kNotFinite[random.below(3)];
    }
    return query;
}

SearchFilter make_filter(Random& random, const FeatureTable& table, std::span<const float> query) {
    const auto some_tags = [&] {
        return random.below(3) == 0 ? 0x80000007U & (0x80000001U << random.below(4)) : 0;
    };
    SearchFilter filter{.required_tags = some_tags(), .forbidden_tags = some_tags()};
    if (random.below(2) == 0) {
        filter.skip_begin = scan_poses(table, query, filter).pose - random.below(20);
        filter.skip_end = filter.skip_begin + random.below(60);
    }
    const float best = scan_poses(table, query, filter).cost;
    const std::array limits = {kInfinity,
                               kInfinity,
                               kInfinity,
                               best,
                               std::nextafter(best, kInfinity),
                               std::nextafter(best, kInfinity),
                               2 * best,
                               1.01F * best,
                               best / 2,
                               -1.0F,
                               kNotFinite[0]};
    filter.cost_limit = limits[random.below(limits.size())];
    return filter;
}

}  // namespace

SearchCase make_search_case(std::uint64_t seed, Rows kind, int rows, int dimensions, int queries) {
    Random random(seed);
    FeatureTable table{.dimensions = dimensions};
    for (int row = 0; row < rows; ++row) {
        // Two tags follow runs of rows, as clips' tags do, and two are scattered, one of them rare.
        table.tags.push_back((row / 50 % 4) | (random.below(40) == 0 ? 4U : 0U) |
                             (random.below(2) == 0 ? 1U << 31 : 0U));
        for (int feature = 0; feature < dimensions; ++feature) {
            table.values.push_back(feature_value(random, kind, row, feature));
        }
    }
    SearchCase result;
    for (int count = 0; count < queries; ++count) {
        const std::vector<float> query = make_query(random, table);
        result.batch.features.insert(result.batch.features.end(), query.begin(), query.end());
        result.batch.filters.push_back(make_filter(random, table, query));
        result.expected.push_back(scan_poses(table, query, result.batch.filters.back()));
    }
    result.index = build_search_index(std::move(table));
    return result;
}

Result<std::vector<Match>> search_on(SearchDevice& device, const SearchCase& search_case) {
    std::vector<Match> matches(search_case.expected.size(), Match{-2, -2});
    return device.open(search_case.index)
        .and_then([&](const std::unique_ptr<PoseSearch>& search) {
            return search->launch(search_case.batch).and_then([&] {
                return search->collect(matches, Parallel());
            });
        })
        .map([&] { return matches; });
}

}  // namespace throng::test
