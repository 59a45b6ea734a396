// The pose search for processors: a work-item for each query, in groups of one, with vectors across the
// children of a node and the rows of a leaf. engine/matching/search/tree_walk.h explains its steps.

#define WIDEST_WAVE (WAVE + FAN_OUT)
#define MAX_CANDIDATES (4 * LEAF_ROWS)

// Oclgrind, which compiles to SPIR, cannot run the marks that inlining leaves on returned structs.
#ifdef __SPIR__
#define INLINE
#else
#define INLINE static inline __attribute__((always_inline))
#endif

// OpenCL C has no words for two instructions that matter here, and compilers do not find them unaided.
#if defined(__AVX2__) && defined(__clang__)
INLINE int8 squares(short16 gaps) {
    return __builtin_ia32_pmaddwd256(gaps, gaps);
}

INLINE uint within(int8 distances, int reach) {
    return __builtin_ia32_movmskps256(as_float8(distances <= reach));
}
#else
// Sums neighbouring lanes.
INLINE int8 squares(short16 gaps) {
    const int16 products = convert_int16(gaps) * convert_int16(gaps);
    return products.even + products.odd;
}

// A bit for each lane.
INLINE uint within(int8 distances, int reach) {
    const int8 eight = (distances <= reach) & (int8)(1, 2, 4, 8, 16, 32, 64, 128);
    const int4 four = eight.lo | eight.hi;
    return four.x | four.y | four.z | four.w;
}
#endif

// For each four bits, the places of those that are set.
constant int kSetBits[16][4] = {{0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
                                {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

typedef struct {
    int8 distances;
    int first;
} Siblings;

typedef struct {
    int8 halves[2];
    int leaf;
} MeasuredLeaf;

// All of one query's search.
typedef struct {
    Grid grid;
    global const TreeNode* nodes;
    global const TreeLeaf* leaves;
    global const short16* heads;
    global const short16* tails;
    global const float* rows;
    global const float* features;
    Filter filter;
    Placement placement;
    Match best;
    int reach;
    int waiting_count;
    int candidate_count;
    // Arrays lie outside, so that the compiler can keep the rest in registers.
    const int* point;
    Siblings* waiting;
    Entry* candidates;
} Walk;

INLINE Placement place_query(Grid grid, global const float* centre, global const float16* axes,
                             global const float* features, int* point) {
    float16 turned[MAX_FEATURES / 16];
    float16 squared = 0;
    for (int part = 0; part * 16 < grid.dimensions; ++part) {
        float16 sums = 0;
        for (int feature = 0; feature < grid.dimensions; ++feature) {
            sums += (features[feature] - centre[feature]) * axes[feature * (MAX_FEATURES / 16) + part];
        }
        turned[part] = sums;
        squared += sums * sums;
    }
    const float4 four = (squared.lo.lo + squared.lo.hi) + (squared.hi.lo + squared.hi.hi);
    const Placement placement = place(grid, four.x + four.y + four.z + four.w);
    for (int part = 0; part * 16 < grid.dimensions; ++part) {
        const float16 exact = placement.factor > 0 ? turned[part] * placement.factor : (float16)0;
        vstore8(as_int8(convert_short16(exact + copysign((float16)0.5f, exact))), part, point);
    }
    return placement;
}

INLINE int8 measure_boxes(global const short16* boxes, const int* point, short shift) {
    int8 sums = 0;
#pragma unroll
    for (int pair = 0; pair < HEAD_PAIRS; ++pair) {
        const short16 axes = as_short16((int8)point[pair]);
        sums += squares(axes - min(max(axes, boxes[2 * pair] >> shift), boxes[2 * pair + 1] >> shift));
    }
    return sums;
}

// Nearly every query has no shift, and gets code without one.
INLINE Siblings measure_children(const Walk* walk, int id) {
    global const TreeNode* node = walk->nodes + id;
    const int8 sums = walk->placement.shift == 0
                          ? measure_boxes(node->boxes, walk->point, 0)
                          : measure_boxes(node->boxes, walk->point, walk->placement.shift);
    const uint8 wrong =
        (walk->filter.required_tags & ~node->any_tags) | (walk->filter.forbidden_tags & node->all_tags);
    const int8 ruled_out = (wrong != 0) | ((int8)(0, 1, 2, 3, 4, 5, 6, 7) >= node->child_count);
    return (Siblings){sums | (ruled_out & UNREACHABLE), node->first_child};
}

INLINE void add_line(int8* halves, global const short16* line, int pair_of_axes, short shift) {
    const short16 axes = as_short16((int8)pair_of_axes);
    halves[0] += squares(axes - (line[0] >> shift));
    halves[1] += squares(axes - (line[1] >> shift));
}

INLINE MeasuredLeaf measure_head(const Walk* walk, int leaf, short shift) {
    MeasuredLeaf measured = {{(int8)0, (int8)0}, leaf};
#pragma unroll
    for (int pair = 0; pair < HEAD_PAIRS; ++pair) {
        add_line(measured.halves, walk->heads + 2 * ((size_t)leaf * HEAD_PAIRS + pair), walk->point[pair],
                 shift);
    }
    return measured;
}

INLINE MeasuredLeaf with_tail(const Walk* walk, MeasuredLeaf measured) {
    global const short16* tail = walk->tails + 2 * (size_t)measured.leaf * walk->grid.tail_pairs;
    for (int pair = 0; pair < walk->grid.tail_pairs; ++pair) {
        add_line(measured.halves, tail + 2 * pair, walk->point[HEAD_PAIRS + pair], walk->placement.shift);
    }
    return measured;
}

// Writes the siblings that are in reach, and returns how many. It may write all eight places.
INLINE int write_near(Siblings siblings, int reach, int* ids) {
    const uint near = within(siblings.distances, reach);
    vstore4(siblings.first + vload4(0, kSetBits[near & 15]), 0, ids);
    vstore4(siblings.first + 4 + vload4(0, kSetBits[near >> 4]), 0, ids + popcount(near & 15));
    return popcount(near);
}

// Gives their true cost to the candidates that are still in reach.
INLINE void decide(Walk* walk) {
    for (int index = 0; index < walk->candidate_count; ++index) {
        if (walk->candidates[index].distance <= walk->reach) {
            const Match match =
                cost_of(walk->rows, walk->candidates[index].id, walk->features, walk->grid.dimensions);
            if (beats(match, walk->best)) {
                walk->best = match;
            }
        }
    }
    walk->candidate_count = 0;
    walk->reach = min(walk->reach, reach_of_cost(walk->placement, walk->best.cost));
}

INLINE void add_candidates(Walk* walk, const MeasuredLeaf* measured) {
    uint near = within(measured->halves[0], walk->reach) | within(measured->halves[1], walk->reach) << 8;
    if (near == 0) {
        return;
    }
    if (walk->candidate_count > MAX_CANDIDATES - LEAF_ROWS) {
        decide(walk);
    }
    global const TreeLeaf* leaf = walk->leaves + measured->leaf;
    int nearest = walk->reach;
    for (; near != 0; near &= near - 1) {
        const int lane = popcount(~near & (near - 1));
        if (allows_row(walk->filter, leaf, lane)) {
            const int distance = ((const int*)measured->halves)[lane];
            walk->candidates[walk->candidate_count++] = (Entry){distance, leaf->poses[lane]};
            nearest = min(nearest, distance);
        }
    }
    walk->reach = min(walk->reach, reach_of_row(walk->placement, nearest));
}

// OpenCL's own prefetch does nothing on PoCL.
INLINE void fetch_ahead(global const void* first, int bytes) {
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
    for (int offset = 0; offset < bytes; offset += 64) {
        __builtin_prefetch((global const char*)first + offset, 0, 2);
    }
#endif
}

INLINE void visit_leaves(Walk* walk, const int* ids, int count) {
    MeasuredLeaf kept[WIDEST_WAVE * FAN_OUT];
    int kept_count = 0;
    const bool outgrows_cache = walk->grid.first_leaf > MOST_CACHED_NODES;
    for (int index = 0; outgrows_cache && index < count; ++index) {
        fetch_ahead(walk->heads + (ids[index] - walk->grid.first_leaf) * 2 * HEAD_PAIRS, 64 * HEAD_PAIRS);
    }
    for (int index = 0; index < count; ++index) {
        const int leaf = ids[index] - walk->grid.first_leaf;
        const MeasuredLeaf measured = walk->placement.shift == 0
                                          ? measure_head(walk, leaf, 0)
                                          : measure_head(walk, leaf, walk->placement.shift);
        kept[kept_count] = measured;
        kept_count += within(min(measured.halves[0], measured.halves[1]), walk->reach) != 0;
    }
    for (int index = 0; outgrows_cache && index < kept_count; ++index) {
        fetch_ahead(walk->tails + kept[index].leaf * 2 * walk->grid.tail_pairs, 64 * walk->grid.tail_pairs);
        fetch_ahead(walk->leaves + kept[index].leaf, sizeof(TreeLeaf));
    }
    for (int index = 0; index < kept_count; ++index) {
        kept[index] = with_tail(walk, kept[index]);
    }
    for (int index = 0; index < kept_count; ++index) {
        add_candidates(walk, kept + index);
    }
}

INLINE void dive(Walk* walk) {
    const int8 slots = (int8)(0, 1, 2, 3, 4, 5, 6, 7);
    int id = 0;
    while (id < walk->grid.first_leaf) {
        Siblings children = measure_children(walk, id);
        const int8 eight = (children.distances & -FAN_OUT) | slots;
        const int4 four = min(eight.lo, eight.hi);
        const int2 two = min(four.lo, four.hi);
        const int nearest = min(two.x, two.y);
        if ((nearest & -FAN_OUT) > walk->reach) {
            return;
        }
        children.distances |= (slots == nearest % FAN_OUT) & UNREACHABLE;
        walk->waiting[walk->waiting_count++] = children;
        id = children.first + nearest % FAN_OUT;
    }
    visit_leaves(walk, &id, 1);
    int others[FAN_OUT];
    visit_leaves(walk, others, write_near(walk->waiting[--walk->waiting_count], walk->reach, others));
}

INLINE void run_wave(Walk* walk) {
    int nodes[WIDEST_WAVE];
    int node_count = 0;
    while (node_count < WAVE && walk->waiting_count > 0) {
        node_count += write_near(walk->waiting[--walk->waiting_count], walk->reach, nodes + node_count);
    }
    int leaves[WIDEST_WAVE * FAN_OUT];
    int leaf_count = 0;
    for (int index = 0; index < node_count; ++index) {
        const Siblings children = measure_children(walk, nodes[index]);
        const int near = write_near(children, walk->reach, leaves + leaf_count);
        const int are_leaves = children.first >= walk->grid.first_leaf;
        walk->waiting[walk->waiting_count] = children;
        leaf_count += near * are_leaves;
        walk->waiting_count += (near != 0) & (1 - are_leaves);
    }
    visit_leaves(walk, leaves, leaf_count);
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void search_poses(
    Grid grid, global const float* centre, global const float16* axes, global const TreeNode* nodes,
    global const TreeLeaf* leaves, global const short16* heads, global const short16* tails,
    global const float* rows, global const float* batch, global Match* matches) {
    const Filter filter = *query_filter(batch, grid.dimensions, get_global_id(0));
    global const float* features = query_features(batch, grid.dimensions, get_global_id(0));
    int point[MAX_FEATURES / 2];
    Siblings waiting[MAX_LEVELS * WIDEST_WAVE];
    Entry candidates[MAX_CANDIDATES];
    const Placement placement = place_query(grid, centre, axes, features, point);
    Walk walk = {.grid = grid,
                 .nodes = nodes,
                 .leaves = leaves,
                 .heads = heads,
                 .tails = tails,
                 .rows = rows,
                 .features = features,
                 .filter = filter,
                 .placement = placement,
                 .best = {NO_POSE, filter.cost_limit},
                 .reach = reach_of_cost(placement, filter.cost_limit),
                 .point = point,
                 .waiting = waiting,
                 .candidates = candidates};
    if (can_match(filter, features, grid.dimensions)) {
        dive(&walk);
        while (walk.waiting_count > 0) {
            run_wave(&walk);
        }
        decide(&walk);
    }
    matches[get_global_id(0)] = reported(walk.best);
}
