#include "tests/engine/behaviour/reference_tree.h"

#include <algorithm>

#include "engine/core/random.h"

namespace throng::test {
namespace {

using Ref = ReferenceNode;

constexpr NodeStatus kRuns = NodeStatus::running;
constexpr NodeStatus kSucceeds = NodeStatus::success;
constexpr NodeStatus kFails = NodeStatus::failure;

void reset(Ref& node) {
    node.status = node.status == kRuns ? NodeStatus::idle : node.status;
    std::for_each(node.children.begin(), node.children.end(), reset);
}

bool is_question(const Ref& node) {
    constexpr std::array kAsking{Ref::test,    Ref::test_sum, Ref::guard,   Ref::invert,
                                 Ref::subtree, Ref::sequence, Ref::selector};
    return std::count(kAsking.begin(), kAsking.end(), node.kind) > 0 &&
           std::all_of(node.children.begin(), node.children.end(), is_question);
}

}  // namespace

void ReferenceAgent::tick(Ref& root, int now) {
    if (now % think_every != 0 && now != wake_) {
        return;
    }
    now_ = now;
    wake_ = now + think_every;
    before_ = properties;
    movers_.clear();
    const bool was_running = root.status == kRuns;
    if (run(root) == kSucceeds && was_running) {
        wake_ = now + 1;
    }
    mover = {};
    for (const Ref* node : movers_) {
        mover = node->status == kRuns ? node->id : mover;
    }
}

bool ReferenceAgent::holds(const Ref& node) const {
    return node.kind == Ref::test_sum ? before_[0] + before_[1] > node.number : before_[node.property] != 0;
}

bool ReferenceAgent::is_barred(const Ref& node) const {
    const auto barred = [this](const Ref& child) { return is_barred(child); };
    const std::vector<Ref>& all = node.children;
    switch (node.kind) {
        case Ref::test:
        case Ref::test_sum:
            return !holds(node);
        case Ref::guard:
            return !holds(node) || barred(all[0]);
        case Ref::invert:
            return is_question(node) && !barred(all[0]);
        case Ref::repeat:
            return !node.option && barred(all[0]);
        case Ref::cooldown:
        case Ref::subtree:
        case Ref::selector:
        case Ref::random_selector:
            return std::all_of(all.begin(), all.end(), barred);
        case Ref::sequence: {
            const auto action = std::find_if_not(all.begin(), all.end(), is_question);
            return std::any_of(all.begin(), action == all.end() ? action : action + 1, barred);
        }
        default:
            return false;
    }
}

NodeStatus ReferenceAgent::run(Ref& node) {
    const bool starting = node.status != kRuns;
    if (starting) {
        node.current = 0;
        for (Ref& child : node.children) {
            child.spent = false;
        }
    }
    node.status = node.kind < Ref::guard              ? run_leaf(node, starting)
                  : node.kind < Ref::sequence         ? run_decorator(node, starting)
                  : node.kind == Ref::sequence        ? run_sequence(node)
                  : node.kind == Ref::selector        ? run_selector(node, starting)
                  : node.kind == Ref::random_selector ? run_random(node, starting)
                                                      : run_parallel(node);
    if (node.status != kRuns) {
        reset(node);
    }
    return node.status;
}

NodeStatus ReferenceAgent::run_leaf(Ref& node, bool starting) {
    if (node.kind == Ref::wait) {
        node.counter = starting ? now_ + node.number : node.counter;
        wake_ = now_ < node.counter ? std::min(wake_, node.counter) : wake_;
        return now_ < node.counter ? kRuns : kSucceeds;
    }
    if (node.kind == Ref::set || node.kind == Ref::count) {
        const int value = node.kind == Ref::set ? node.number % 2 : before_[node.property] + 1;
        properties[node.property] = starting ? value : properties[node.property];
        if (!starting || value == before_[node.property]) {
            return kSucceeds;
        }
        wake_ = now_ + 1;
        return kRuns;
    }
    if (node.kind == Ref::move) {
        if (!starting && progress.by == node.id && progress.state != MoveProgress::State::moving) {
            return progress.state == MoveProgress::State::arrived ? kSucceeds : kFails;
        }
        wake_ = starting ? now_ + 1 : wake_;
        movers_.push_back(&node);
        return kRuns;
    }
    return holds(node) ? kSucceeds : kFails;
}

NodeStatus ReferenceAgent::run_decorator(Ref& node, bool starting) {
    if ((node.kind == Ref::guard && (starting || node.option) && !holds(node)) ||
        (node.kind == Ref::cooldown && now_ < node.counter)) {
        return kFails;
    }
    const bool was_running = node.children[0].status == kRuns;
    const NodeStatus status = run(node.children[0]);
    if (node.kind == Ref::invert && status != kRuns) {
        return status == kFails ? kSucceeds : kFails;
    }
    if (node.kind == Ref::cooldown && status == kSucceeds) {
        node.counter = now_ + node.number;
    }
    if (node.kind == Ref::repeat && (status == kSucceeds || (status == kFails && node.option))) {
        if (++node.current == node.number) {
            return kSucceeds;
        }
        wake_ = was_running && status == kSucceeds ? now_ + 1 : wake_;
        return kRuns;
    }
    return status;
}

NodeStatus ReferenceAgent::run_sequence(Ref& node) {
    for (; node.current < std::ssize(node.children); ++node.current) {
        if (const NodeStatus status = run(node.children[node.current]); status != kSucceeds) {
            return status;
        }
    }
    return kSucceeds;
}

NodeStatus ReferenceAgent::run_selector(Ref& node, bool starting) {
    const int resumed = starting ? -1 : node.current;
    for (node.current = node.option ? 0 : node.current; node.current < std::ssize(node.children);
         ++node.current) {
        Ref& child = node.children[node.current];
        if (child.spent) {
            child.spent = !is_barred(child);
        } else if (run(child) == kFails) {
            child.spent = node.current == resumed && !is_barred(child);
        } else {
            if (resumed >= 0 && resumed != node.current) {
                reset(node.children[resumed]);
            }
            return child.status;
        }
    }
    return kFails;
}

NodeStatus ReferenceAgent::run_random(Ref& node, bool starting) {
    Random dice(seed + node.id.value, now_);
    for (bool resumes = !starting;; resumes = false) {
        std::vector<int> untried;
        for (int child = 0; child < std::ssize(node.children); ++child) {
            if (!node.children[child].spent) {
                untried.push_back(child);
            }
        }
        if (untried.empty()) {
            return kFails;
        }
        if (!resumes) {
            node.current =
                untried[static_cast<std::size_t>(dice.uniform() * static_cast<float>(untried.size()))];
        }
        if (const NodeStatus status = run(node.children[node.current]); status != kFails) {
            return status;
        }
        node.children[node.current].spent = true;
    }
}

NodeStatus ReferenceAgent::run_parallel(Ref& node) {
    for (Ref& child : node.children) {
        if (!child.spent && run(child) != kRuns) {
            child.spent = true;
            const std::array ends{child.status == kFails, true, &child == node.children.data()};
            if (ends[node.number % ends.size()]) {
                return child.status;
            }
        }
    }
    const auto is_spent = [](const Ref& child) { return child.spent; };
    return std::all_of(node.children.begin(), node.children.end(), is_spent) ? kSucceeds : kRuns;
}

}  // namespace throng::test
