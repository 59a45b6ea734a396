// The pose search for GPUs: a work-group for each query. In a round the group takes the eight entries on
// top of its stack, and gives each to a team of eight work-items: one for a child of a node, or for two rows
// of a leaf. A team's loads are neighbours in memory. Each work-item keeps the best of the rows that it has
// met, and a reduction in local memory ends the search.

#define TEAMS (GROUP_SIZE / FAN_OUT)

#if GROUP_SIZE < MAX_FEATURES
#error "Each axis of a query needs a work-item to turn it."
#endif

int squared_length(short2 gaps) {
    return mad24((int)gaps.x, (int)gaps.x, mul24((int)gaps.y, (int)gaps.y));
}

int measure_child(global const TreeNode* node, int slot, Filter filter, local const short2* query,
                  short shift) {
    const uint any_tags = ((global const uint*)&node->any_tags)[slot];
    const uint all_tags = ((global const uint*)&node->all_tags)[slot];
    if (slot >= node->child_count || (filter.required_tags & ~any_tags) != 0 ||
        (filter.forbidden_tags & all_tags) != 0) {
        return UNREACHABLE;
    }
    global const short2* corners = (global const short2*)node->boxes + slot;
    int sum = 0;
    for (int pair = 0; pair < HEAD_PAIRS; ++pair, corners += LEAF_ROWS) {
        sum +=
            squared_length(query[pair] - clamp(query[pair], corners[0] >> shift, corners[FAN_OUT] >> shift));
    }
    return sum;
}

// The heads or the tails, which have `pairs` lines for each leaf.
int measure_row(global const short2* lines, int pairs, int leaf, int lane, local const short2* query,
                short shift) {
    global const short2* row = lines + (size_t)leaf * pairs * LEAF_ROWS + lane;
    int sum = 0;
    for (int pair = 0; pair < pairs; ++pair, row += LEAF_ROWS) {
        sum += squared_length(query[pair] - (*row >> shift));
    }
    return sum;
}

// Every work-item of the group calls this, and turns one axis.
Placement place_query(Grid grid, global const float* centre, global const float* axes,
                      global const float* features, local float* turned, local short* query) {
    const int axis = get_local_id(0);
    float sum = 0;
    for (int feature = 0; feature < grid.dimensions && axis < MAX_FEATURES; ++feature) {
        sum += (features[feature] - centre[feature]) * axes[feature * MAX_FEATURES + axis];
    }
    turned[axis] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    float squared = 0;
    for (int other = 0; other < grid.dimensions; ++other) {
        squared += turned[other] * turned[other];
    }
    const Placement placement = place(grid, squared);
    query[axis] = placement.factor > 0 ? convert_short_rte(sum * placement.factor) : 0;
    return placement;
}

// Stacks the children that the group has found in reach, the nearest on top, and returns how many.
int stack_children(local Entry* top, local const int* distances, int child, int reach) {
    const int item = get_local_id(0);
    const int own = distances[item];
    int count = 0;
    int farther = 0;
    for (int other = 0; other < GROUP_SIZE; ++other) {
        const int distance = distances[other];
        count += distance <= reach;
        farther += distance <= reach && (distance > own || (distance == own && other < item));
    }
    if (own <= reach) {
        top[farther] = (Entry){own, child};
    }
    return count;
}

// Every work-item of the group calls this. The winner is left in the first place.
void reduce(local Match* bests, Match own) {
    const int item = get_local_id(0);
    bests[item] = own;
    for (int stride = GROUP_SIZE / 2; stride > 0; stride /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < stride && beats(bests[item + stride], bests[item])) {
            bests[item] = bests[item + stride];
        }
    }
}

kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void search_poses(
    Grid grid, global const float* centre, global const float* axes, global const TreeNode* nodes,
    global const TreeLeaf* leaves, global const short2* heads, global const short2* tails,
    global const float* rows, global const float* batch, global Match* matches) {
    // What a round stacks starts a level deeper than what it leaves below, so each level needs one round's
    // room.
    local Entry waiting[MAX_LEVELS * GROUP_SIZE];
    local float turned[GROUP_SIZE];
    local short2 query[GROUP_SIZE / 2];
    local int child_distances[GROUP_SIZE];
    local Match bests[GROUP_SIZE];
    local int shared_reach;

    const int item = get_local_id(0);
    const int slot = item % FAN_OUT;
    const Filter filter = *query_filter(batch, grid.dimensions, get_group_id(0));
    global const float* features = query_features(batch, grid.dimensions, get_group_id(0));
    const Placement placement = place_query(grid, centre, axes, features, turned, (local short*)query);

    Match best = {NO_POSE, filter.cost_limit};
    int reach = reach_of_cost(placement, best.cost);
    int waiting_count = can_match(filter, features, grid.dimensions);
    if (item == 0) {
        waiting[0] = (Entry){0, 0};
        shared_reach = reach;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    while (waiting_count > 0) {
        const int at = waiting_count - 1 - item / FAN_OUT;
        const Entry next = at >= 0 ? waiting[at] : (Entry){UNREACHABLE, 0};
        Entry child = {UNREACHABLE, 0};
        int row_distances[2] = {UNREACHABLE, UNREACHABLE};
        const int leaf = next.id - grid.first_leaf;
        if (next.distance <= reach && leaf < 0) {
            child.id = nodes[next.id].first_child + slot;
            child.distance = measure_child(nodes + next.id, slot, filter, query, placement.shift);
        } else if (next.distance <= reach) {
            for (int side = 0, lane = slot; side < 2; ++side, lane += FAN_OUT) {
                const int head = measure_row(heads, HEAD_PAIRS, leaf, lane, query, placement.shift);
                if (head <= reach && allows_row(filter, leaves + leaf, lane)) {
                    row_distances[side] = head + measure_row(tails, grid.tail_pairs, leaf, lane,
                                                             query + HEAD_PAIRS, placement.shift);
                }
            }
            const int nearest = min(row_distances[0], row_distances[1]);
            if (nearest < reach) {
                atomic_min(&shared_reach, reach_of_row(placement, nearest));
            }
        }
        child_distances[item] = child.distance;
        barrier(CLK_LOCAL_MEM_FENCE);

        reach = shared_reach;
        for (int side = 0, lane = slot; side < 2; ++side, lane += FAN_OUT) {
            if (row_distances[side] <= reach) {
                const Match match = cost_of(rows, leaves[leaf].poses[lane], features, grid.dimensions);
                if (beats(match, best)) {
                    best = match;
                }
            }
        }
        waiting_count = max(waiting_count - TEAMS, 0);
        waiting_count += stack_children(waiting + waiting_count, child_distances, child.id, reach);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    reduce(bests, best);
    if (item == 0) {
        matches[get_group_id(0)] = reported(bests[0]);
    }
}
