/* Runs a bundle for some seconds, and prints what happened.
 * SPDX-License-Identifier: MIT */
#include <stdio.h>
#include <stdlib.h>
#include <throng/throng.h>

static void check(ThrongStatus status) {
    if (status != THRONG_OK) {
        fprintf(stderr, "%s\n", throng_last_error());
        exit(1);
    }
}

static long count_footfalls(const ThrongCrowd* crowd) {
    long count = 0;
    for (int32_t index = 0; index < throng_crowd_event_count(crowd); ++index) {
        ThrongEvent event;
        check(throng_crowd_event(crowd, index, &event));
        count += event.kind == THRONG_FOOTFALL;
    }
    return count;
}

static void print_first_joint(const ThrongBundle* bundle, const ThrongCrowd* crowd, int32_t row) {
    ThrongAgent agent;
    if (throng_crowd_agent(crowd, row, &agent) != THRONG_OK || !agent.present) {
        return;
    }
    const int32_t count = throng_joint_count(bundle, agent.character);
    ThrongJoint* joints = calloc((size_t)count, sizeof *joints);
    check(throng_crowd_pose(crowd, row, THRONG_WORLD_SPACE, joints, count));
    printf("agent %d: %s at (%.2f, %.2f, %.2f)\n", (int)row, throng_joint_name(bundle, agent.character, 0),
           joints[0].position.x, joints[0].position.y, joints[0].position.z);
    free(joints);
}

int main(int argc, char** argv) {
    if (argc < 2) {
        fprintf(stderr, "Usage: crowd BUNDLE [SECONDS]\n");
        return 2;
    }
    const long ticks = THRONG_TICK_HZ * (argc > 2 ? strtol(argv[2], NULL, 10) : 10);
    ThrongBundle* bundle = NULL;
    ThrongCrowd* crowd = NULL;
    check(throng_bundle_load_file(argv[1], &bundle));
    check(throng_crowd_create(bundle, NULL, &crowd));

    long footfalls = 0;
    for (long tick = 0; tick < ticks; ++tick) {
        check(throng_crowd_tick(crowd));
        footfalls += count_footfalls(crowd);
    }

    char hash[17];
    check(throng_crowd_state_hash(crowd, hash));
    print_first_joint(bundle, crowd, 0);
    printf("footfalls: %ld\nstate_hash: %s\n", footfalls, hash);
    throng_crowd_free(crowd);
    throng_bundle_free(bundle);
    return 0;
}
