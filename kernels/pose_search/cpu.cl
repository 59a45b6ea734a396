// The pose search for processors: a work-item for each query, in groups of one, with vectors across the
// children of a node and the rows of a leaf. It takes the steps of engine/matching/search/tree_walk.h.

#define MAX_CANDIDATES (4 * LEAF_ROWS)

typedef union {
    short8 eights[MAX_FEATURES / 8];
    int pairs[MAX_FEATURES / 2];
} GridPoint;

typedef union {
    int8 eights[LEAF_ROWS / 8];
    int lanes[LEAF_ROWS];
} Distances;

// Written so that compilers see one multiply-and-add of neighbouring 16-bit lanes.
int8 squares(short16 gaps) {
    const int16 wide = convert_int16(gaps);
    const int16 products = wide * wide;
    return products.even + products.odd;
}

uint bits_within(int8 distances, int reach) {
    const int8 eight = (distances <= reach) & (int8)(1, 2, 4, 8, 16, 32, 64, 128);
    const int4 four = eight.lo | eight.hi;
    const int2 two = four.lo | four.hi;
    return two.x | two.y;
}

int lowest_bit(uint bits) {
    return popcount(~bits & (bits - 1));
}

uint measure_boxes(global const short16* lines, const GridPoint* query, int pairs, short shift, int reach,
                   Distances* distances) {
    int8 sums = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const short16 point = as_short16((int8)query->pairs[pair]);
        const short16 above = max(point, lines[2 * pair] >> shift);
        sums += squares(point - min(above, lines[2 * pair + 1] >> shift));
    }
    distances->eights[0] = sums;
    return bits_within(sums, reach);
}

uint measure_rows(global const short16* lines, const GridPoint* query, int pairs, short shift, int reach,
                  Distances* distances) {
    int8 first = 0;
    int8 second = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const short16 point = as_short16((int8)query->pairs[pair]);
        first += squares(point - (lines[2 * pair] >> shift));
        second += squares(point - (lines[2 * pair + 1] >> shift));
    }
    distances->eights[0] = first;
    distances->eights[1] = second;
    return bits_within(first, reach) | bits_within(second, reach) << 8;
}

Placement place_query(Grid grid, global const float* centre, global const float8* axes,
                      global const float* features, GridPoint* query) {
    const int eights = (grid.dimensions + 7) / 8;
    float8 turned[MAX_FEATURES / 8];
    float8 squared = 0;
    for (int eight = 0; eight < eights; ++eight) {
        float8 sums = 0;
        for (int feature = 0; feature < grid.dimensions; ++feature) {
            sums += (features[feature] - centre[feature]) * axes[feature * (MAX_FEATURES / 8) + eight];
        }
        turned[eight] = sums;
        squared += sums * sums;
    }
    const float4 four = squared.lo + squared.hi;
    const Placement placement = place(grid, four.x + four.y + four.z + four.w);
    for (int eight = 0; eight < eights; ++eight) {
        const float8 exact = placement.factor > 0 ? turned[eight] * placement.factor : (float8)0;
        query->eights[eight] = convert_short8(exact + copysign((float8)0.5f, exact));
    }
    return placement;
}

// Gives their true cost to the candidates that are still in reach.
Match decide(Match best, const Entry* candidates, int count, int reach, global const float* rows,
             global const float* features, int dimensions) {
    for (int index = 0; index < count; ++index) {
        if (candidates[index].distance <= reach) {
            const Match match = cost_of(rows, candidates[index].id, features, dimensions);
            if (beats(match, best)) {
                best = match;
            }
        }
    }
    return best;
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void search_poses(
    Grid grid, global const float* centre, global const float8* axes, global const TreeNode* nodes,
    global const short16* boxes, global const TreeLeaf* leaves, global const short16* points,
    global const float* rows, global const float* batch, global Match* matches) {
    const Filter filter = *query_filter(batch, grid.dimensions, get_global_id(0));
    global const float* features = query_features(batch, grid.dimensions, get_global_id(0));
    const int pairs = (grid.dimensions + 1) / 2;
    GridPoint query;
    const Placement placement = place_query(grid, centre, axes, features, &query);

    Match best = {NO_POSE, filter.cost_limit};
    int reach = reach_of_cost(placement, best.cost);
    Entry waiting[MAX_LEVELS * FAN_OUT];
    Entry candidates[MAX_CANDIDATES];
    waiting[0] = (Entry){0, 0};
    int waiting_count = can_match(filter, features, grid.dimensions);
    int candidate_count = 0;
    while (waiting_count > 0) {
        const Entry next = waiting[--waiting_count];
        if (next.distance > reach) {
            continue;
        }
        Distances distances;
        if (next.id >= 0) {
            global const TreeNode* node = nodes + next.id;
            const int first = waiting_count;
            uint near = measure_boxes(boxes + (size_t)next.id * pairs * 2, &query, pairs, placement.shift,
                                      reach, &distances);
            for (; near != 0; near &= near - 1) {
                const int slot = lowest_bit(near);
                if (allows_child(filter, node, slot)) {
                    int at = waiting_count++;
                    for (; at > first && waiting[at - 1].distance < distances.lanes[slot]; --at) {
                        waiting[at] = waiting[at - 1];
                    }
                    waiting[at] = (Entry){distances.lanes[slot], node->children[slot]};
                }
            }
            continue;
        }
        uint near = measure_rows(points + (size_t)~next.id * pairs * 2, &query, pairs, placement.shift, reach,
                                 &distances);
        if (near == 0) {
            continue;
        }
        if (candidate_count > MAX_CANDIDATES - LEAF_ROWS) {
            best = decide(best, candidates, candidate_count, reach, rows, features, grid.dimensions);
            reach = min(reach, reach_of_cost(placement, best.cost));
            candidate_count = 0;
        }
        global const TreeLeaf* leaf = leaves + ~next.id;
        int nearest = reach;
        for (; near != 0; near &= near - 1) {
            const int lane = lowest_bit(near);
            if (allows_row(filter, leaf, lane)) {
                candidates[candidate_count++] = (Entry){distances.lanes[lane], leaf->poses[lane]};
                nearest = min(nearest, distances.lanes[lane]);
            }
        }
        reach = min(reach, reach_of_row(placement, nearest));
    }
    matches[get_global_id(0)] =
        reported(decide(best, candidates, candidate_count, reach, rows, features, grid.dimensions));
}
