#include "engine/matching/search/native_search.h"
#include "engine/matching/search/tree_walk.h"

namespace throng {
namespace {

/// Loops of fixed length, which compilers turn into whatever SIMD the target has.
struct PortableLanes {
    /// `nearest(line, place, value)` is the value closest to `value` that a lane has on one axis.
    template <std::size_t kLanes, typename Nearest>
    static unsigned measure(const GridLine* lines, const GridQuery& query, int reach,
                            std::array<std::int32_t, kLanes>& distances, const Nearest& nearest) {
        std::array<std::int32_t, 2 * kLanes> sums{};
        for (int pair = 0; pair < query.pairs; ++pair) {
            std::array<std::int16_t, 2 * kLanes> values;
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                values[2 * lane] = query.point[2 * pair];
                values[2 * lane + 1] = query.point[2 * pair + 1];
            }
            for (std::size_t place = 0; place < 2 * kLanes; ++place) {
                const auto gap =
                    static_cast<std::int16_t>(values[place] - nearest(lines[pair], place, values[place]));
                sums[place] += gap * gap;
            }
        }
        unsigned near = 0;
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            distances[lane] = sums[2 * lane] + sums[2 * lane + 1];
            near |= static_cast<unsigned>(distances[lane] <= reach) << lane;
        }
        return near;
    }

    static unsigned measure_boxes(const GridLine* lines, const GridQuery& query, int reach,
                                  BoxDistances& distances) {
        const int shift = query.shift & 15;
        return measure(lines, query, reach, distances,
                       [shift](const GridLine& line, std::size_t place, std::int16_t value) {
                           const auto low = static_cast<std::int16_t>(line.values[place] >> shift);
                           const auto high =
                               static_cast<std::int16_t>(line.values[place + 2 * kFanOut] >> shift);
                           return std::min(std::max(value, low), high);
                       });
    }

    static unsigned measure_rows(const GridLine* lines, const GridQuery& query, int reach,
                                 RowDistances& distances) {
        const int shift = query.shift & 15;
        return measure(lines, query, reach, distances,
                       [shift](const GridLine& line, std::size_t place, std::int16_t) {
                           return static_cast<std::int16_t>(line.values[place] >> shift);
                       });
    }
};

Match search(const SearchIndex& index, std::span<const float> query, const SearchFilter& filter) {
    return TreeWalk<PortableLanes>(index, query, filter).run();
}

}  // namespace

NativePath portable_path() {
    return {"portable", search};
}

}  // namespace throng
