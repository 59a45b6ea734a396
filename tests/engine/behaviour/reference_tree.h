// What docs/behaviours.md says, as plainly as it can be written: a tree of objects for one agent, which works
// out every value before the tick.
#pragma once

#include <vector>

#include "engine/behaviour/behaviour_report.h"
#include "engine/behaviour/world.h"

namespace throng::test {

struct ReferenceNode {
    enum Kind {
        wait,
        count,
        set,
        move,
        test,
        test_sum,  // Leaves.
        guard,
        invert,
        repeat,
        cooldown,
        subtree,  // With one child.
        sequence,
        selector,
        random_selector,
        parallel,
        kinds  // With any number.
    };

    Kind kind = selector;
    int number = 0;  ///< Ticks, times, a limit, a value, or how a parallel ends.
    int property = 0;
    bool option = true;  ///< Interrupts, keeps checking, or goes on after a failure.
    std::vector<ReferenceNode> children;
    Id id;

    NodeStatus status = NodeStatus::idle;
    int current = 0;  ///< The child that runs.
    bool spent = false;
    int counter = 0;
};

struct ReferenceAgent {
    std::vector<int> properties;
    std::uint64_t seed = 0;
    int think_every = 1;
    MoveProgress progress;
    Id mover;  ///< Whose move order stands.

    void tick(ReferenceNode& root, int now);

private:
    NodeStatus run(ReferenceNode& node);
    NodeStatus run_leaf(ReferenceNode& node, bool starting);
    NodeStatus run_decorator(ReferenceNode& node, bool starting);
    NodeStatus run_sequence(ReferenceNode& node);
    NodeStatus run_selector(ReferenceNode& node, bool starting);
    NodeStatus run_random(ReferenceNode& node, bool starting);
    NodeStatus run_parallel(ReferenceNode& node);
    bool holds(const ReferenceNode& node) const;
    bool is_barred(const ReferenceNode& node) const;

    std::vector<int> before_;
    std::vector<const ReferenceNode*> movers_;
    int now_ = 0;
    int wake_ = 0;
};

}  // namespace throng::test
