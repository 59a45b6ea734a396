// What both shapes of the pose search share. engine/matching/search/search_index.h explains the index,
// and the host defines its constants as macros.

// The deciding cost must have the same bits as on the host.
#pragma OPENCL FP_CONTRACT OFF

#define NO_POSE (-1)
// The distance to what is absent, or ruled out by the filter.
#define UNREACHABLE INT_MAX

typedef struct {
    short16 boxes[2 * HEAD_PAIRS];
    uint8 any_tags;
    uint8 all_tags;
    int first_child;
    int child_count;
} __attribute__((aligned(64))) TreeNode;

typedef struct {
    int poses[LEAF_ROWS];
    uint tags[LEAF_ROWS];
} TreeLeaf;

typedef struct {
    uint required_tags;
    uint forbidden_tags;
    int skip_begin;
    int skip_end;
    float cost_limit;
} Filter;

typedef struct {
    int pose;
    float cost;
} Match;

// A child or a row, with its squared distance on the grid.
typedef struct {
    int distance;
    int id;
} Entry;

typedef struct {
    int dimensions;
    int tail_pairs;
    int first_leaf;
    float scale;
    float margin;
    float shift_margin;
} Grid;

// How one query lies on the grid.
typedef struct {
    int shift;
    float factor;  // 2^-shift, or 0 for a query so far away that the grid tells no rows apart.
    float scale;
    float margin;
} Placement;

// A batch holds one record for each query: its filter, then its features.
global const Filter* query_filter(global const float* batch, int dimensions, size_t query) {
    return (global const Filter*)(batch + query * (sizeof(Filter) / sizeof(float) + dimensions));
}

global const float* query_features(global const float* batch, int dimensions, size_t query) {
    return (global const float*)(query_filter(batch, dimensions, query) + 1);
}

bool can_match(Filter filter, global const float* features, int dimensions) {
    float zero = 0;
    for (int feature = 0; feature < dimensions; ++feature) {
        zero += features[feature] * 0.0f;  // NaN for a feature that is not finite.
    }
    return filter.cost_limit > 0 && zero == 0;
}

bool allows_row(Filter filter, global const TreeLeaf* leaf, int lane) {
    const int pose = leaf->poses[lane];
    const uint tags = leaf->tags[lane];
    return (pose != NO_POSE) & (((filter.required_tags & ~tags) | (filter.forbidden_tags & tags)) == 0) &
           ((pose < filter.skip_begin) | (pose >= filter.skip_end));
}

Placement place(Grid grid, float squared_length) {
    float factor = 1;
    for (int shift = 0; shift <= MAX_SHIFT; ++shift) {
        if (squared_length * factor * factor <= (float)QUERY_RADIUS * QUERY_RADIUS) {
            const Placement near = {shift, factor, grid.scale * factor,
                                    grid.margin + (shift > 0 ? grid.shift_margin : 0)};
            return near;
        }
        factor *= 0.5f;
    }
    const Placement far = {0, 0, 1, FARTHEST};
    return far;
}

int reach_of_steps(float steps) {
    const float bounded = steps < FARTHEST ? steps : FARTHEST;
    return (int)(bounded * bounded) + 1;
}

// How far off on the grid a row that costs no more than this can be.
int reach_of_cost(Placement placement, float cost) {
    return reach_of_steps(sqrt(cost) * placement.scale + placement.margin);
}

// How far off the winner can be, given an allowed row: each may be a margin from where it seems.
int reach_of_row(Placement placement, int distance) {
    return reach_of_steps(sqrt((float)distance) + 2 * placement.margin);
}

Match cost_of(global const float* rows, int pose, global const float* features, int dimensions) {
    global const float* row = rows + (size_t)pose * dimensions;
    Match match = {pose, 0};
    for (int feature = 0; feature < dimensions; ++feature) {
        const float difference = features[feature] - row[feature];
        match.cost += difference * difference;
    }
    return match;
}

// A search starts from NO_POSE at the cost limit, which so wins a tie.
bool beats(Match match, Match best) {
    return match.cost < best.cost || (match.cost == best.cost && match.pose < best.pose);
}

Match reported(Match best) {
    best.cost = best.pose == NO_POSE ? 0 : best.cost;
    return best;
}
