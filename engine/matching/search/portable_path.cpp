#include <cstring>

#include "engine/matching/search/native_search.h"
#include "engine/matching/search/tree_walk.h"

namespace throng {
namespace {

/// `nearest(line, place, value)` is the value closest to `value` that a lane has on one axis.
template <std::size_t kLanes, typename Nearest>
void add_distances(std::span<const GridLine> lines, std::size_t first_pair, const GridQuery& query,
                   std::array<std::int32_t, kLanes>& distances, const Nearest& nearest) {
    std::array<std::int32_t, 2 * kLanes> sums{};
    for (std::size_t pair = 0; pair < lines.size(); ++pair) {
        std::array<std::int16_t, 2 * kLanes> values;
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            std::memcpy(&values[2 * lane], &query.point[2 * (first_pair + pair)], 2 * sizeof(std::int16_t));
        }
        for (std::size_t place = 0; place < 2 * kLanes; ++place) {
            const auto gap =
                static_cast<std::int16_t>(values[place] - nearest(lines[pair], place, values[place]));
            sums[place] += gap * gap;
        }
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        distances[lane] += sums[2 * lane] + sums[2 * lane + 1];
    }
}

/// The mask changes no shift, and tells the compiler that 16-bit lanes will do.
std::int16_t shifted(std::int16_t value, int shift) {
    return static_cast<std::int16_t>(value >> (shift & 15));
}

void add_rows(std::span<const GridLine> lines, std::size_t first_pair, const GridQuery& query,
              RowDistances& distances) {
    add_distances(lines, first_pair, query, distances,
                  [shift = query.shift](const GridLine& line, std::size_t place, std::int16_t) {
                      return shifted(line.values[place], shift);
                  });
}

/// Loops of fixed length, which compilers turn into whatever SIMD the target has.
struct PortableLanes {
    static void measure_boxes(const TreeNode& node, const GridQuery& query, const SearchFilter& filter,
                              BoxDistances& distances) {
        BoxDistances sums{};
        add_distances(node.boxes, 0, query, sums,
                      [shift = query.shift](const GridLine& line, std::size_t place, std::int16_t value) {
                          return std::min(std::max(value, shifted(line.values[place], shift)),
                                          shifted(line.values[kLeafRows + place], shift));
                      });
        for (int slot = 0; slot < kFanOut; ++slot) {
            const std::uint32_t wrong = (filter.required_tags & ~node.any_tags[slot]) |
                                        (filter.forbidden_tags & node.all_tags[slot]) |
                                        static_cast<std::uint32_t>(slot >= node.child_count);
            sums[slot] |= wrong == 0 ? 0 : kUnreachable;
        }
        distances = sums;
    }

    static void measure_head(const HeadLines& head, const GridQuery& query, RowDistances& distances) {
        distances = {};
        add_rows(head, 0, query, distances);
    }

    static void add_tail(std::span<const GridLine> tail, const GridQuery& query, RowDistances& distances) {
        add_rows(tail, kHeadPairs, query, distances);
    }

    static unsigned within(std::span<const std::int32_t> distances, int reach) {
        unsigned near = 0;
        for (std::size_t lane = 0; lane < distances.size(); ++lane) {
            near |= static_cast<unsigned>(distances[lane] <= reach) << lane;
        }
        return near;
    }

    static void write_ids(unsigned bits, int first, std::int32_t* ids) {
        const std::array<std::uint8_t, kFanOut> slots = kSetBits[bits];
        for (int place = 0; place < kFanOut; ++place) {
            ids[place] = first + slots[place];
        }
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
