#include "engine/behaviour/behaviours.h"

#include <cstring>
#include <map>
#include <set>

#include "engine/behaviour/behaviour_compiler.h"
#include "engine/graph/nodes/basic_nodes.h"

namespace throng {
namespace {

MindState& mind_state(std::byte* state) {
    return *std::launder(reinterpret_cast<MindState*>(state));
}

const MindState& mind_state(const std::byte* state) {
    return *std::launder(reinterpret_cast<const MindState*>(state));
}

/// A subtree's problems are found once for each use of it.
std::vector<Diagnostic> without_repeats(std::vector<Diagnostic> problems) {
    std::set<std::pair<Id, std::string>> seen;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        return !seen.emplace(problem.subject, problem.message).second;
    });
    return problems;
}

NodeReport report_of(const BehaviourNode& node, const NodeMark& mark, TreeTick now) {
    const TreeTick since = mark.status == NodeStatus::running ? mark.started : mark.ended;
    return {node.id(), mark.status, static_cast<float>(std::max(now - since, 0)) * kTickSeconds,
            mark.reason != 0 ? node.explain(mark.reason - 1) : ""};
}

/// Of two uses of one node in subtrees, the one that tells more.
bool is_livelier(const NodeReport& a, const NodeReport& b) {
    return b.status != NodeStatus::running && (a.status == NodeStatus::running || a.age_s < b.age_s);
}

}  // namespace

const NodeReport* BehaviourReport::find(Id node) const {
    const auto found = std::find_if(nodes.begin(), nodes.end(),
                                    [node](const NodeReport& report) { return report.node == node; });
    return found == nodes.end() ? nullptr : &*found;
}

struct Behaviours::Compiled {
    std::vector<CompiledTree> trees;
    /// For each tree.
    std::vector<std::map<std::uint64_t, const CompiledTree::Item*>> by_route;
    std::vector<std::multimap<Id, const BehaviourNode*>> by_id;
    std::vector<Id> clips;
    std::size_t state_bytes = sizeof(MindState);
    int think_every_ticks = kThinkEveryTicks;

    int index_of(Id behaviour) const {
        const auto found = std::find_if(trees.begin(), trees.end(), [&](const CompiledTree& tree) {
            return tree.behaviour == behaviour;
        });
        return found == trees.end() ? -1 : static_cast<int>(found - trees.begin());
    }

    void add(CompiledTree tree) {
        by_route.emplace_back();
        by_id.emplace_back();
        for (const CompiledTree::Item& item : tree.items) {
            by_route.back()[item.route] = &item;
            by_id.back().emplace(item.node->id(), item.node.get());
        }
        clips.insert(clips.end(), tree.clips.begin(), tree.clips.end());
        std::sort(clips.begin(), clips.end());
        clips.erase(std::unique(clips.begin(), clips.end()), clips.end());
        state_bytes = std::max(state_bytes, tree.state_bytes);
        trees.push_back(std::move(tree));
    }
};

Behaviours::Behaviours() : compiled_(std::make_unique<Compiled>()) {}

Behaviours::~Behaviours() = default;

Behaviours::Outcome Behaviours::compile(const Graph& graph, const NodeRegistry& registry,
                                        int think_every_ticks) {
    auto behaviours = std::make_shared<Behaviours>();
    behaviours->compiled_->think_every_ticks = std::max(think_every_ticks, 1);
    std::vector<Diagnostic> problems;
    for (const Node& node : graph.nodes) {
        if (node.type == node_key::kBehaviour) {
            CompiledTree tree = BehaviourCompiler::compile(graph, registry, node.id, problems);
            if (!tree.items.empty()) {
                behaviours->compiled_->add(std::move(tree));
            }
        }
    }
    return {std::move(behaviours), without_repeats(std::move(problems))};
}

bool Behaviours::has(Id behaviour) const {
    return compiled_->index_of(behaviour) >= 0;
}

const std::vector<Id>& Behaviours::clips() const {
    return compiled_->clips;
}

std::size_t Behaviours::state_bytes() const {
    constexpr std::size_t kMultiple = 16;
    return (compiled_->state_bytes + kMultiple - 1) / kMultiple * kMultiple;
}

void Behaviours::start(Id behaviour, std::byte* state) const {
    std::memset(state, 0, state_bytes());
    new (state) MindState{.tree = compiled_->index_of(behaviour), .behaviour = behaviour};
}

Id Behaviours::behaviour_of(const std::byte* state) {
    return mind_state(state).behaviour;
}

void Behaviours::resume(const Behaviours& earlier, const std::byte* earlier_state, std::byte* state) const {
    if (&earlier == this) {
        std::memmove(state, earlier_state, state_bytes());
        return;
    }
    const MindState& old = mind_state(earlier_state);
    start(old.behaviour, state);
    MindState& own = mind_state(state);
    own.seed = old.seed;
    own.takes = old.takes;
    if (own.tree < 0 || old.tree < 0) {
        return;
    }
    const auto& old_items = earlier.compiled_->by_route[old.tree];
    bool is_same = old_items.size() == compiled_->by_route[own.tree].size();
    for (const CompiledTree::Item& item : compiled_->trees[own.tree].items) {
        const auto found = old_items.find(item.route);
        const bool is_kept = found != old_items.end() && found->second->settings == item.settings;
        is_same = is_same && is_kept;
        if (found == old_items.end()) {
            continue;
        }
        const BehaviourNode& node = *item.node;
        const std::size_t bytes = sizeof(NodeMark) + (is_kept ? node.state_bytes() : 0);
        std::memcpy(state + node.offset_, earlier_state + found->second->node->offset_, bytes);
        if (!is_kept) {
            // A node with no state of its own goes by its children's marks, which still hold.
            node.mark(state).edited = node.state_bytes() > 0;
            node.mark(state).reason = 0;
        }
    }
    if (is_same) {
        own.orders = old.orders;
        own.next_thought = old.next_thought;
    }
}

const Orders& Behaviours::tick(const AgentContext& context, World& world, std::byte* state) const {
    MindState& own = mind_state(state);
    if (context.tick < own.next_thought || own.tree < 0) {
        return own.orders;
    }
    if (own.seed == 0) {
        own.seed = context.random.next() | 1U;
    }
    Mind mind(context, world, state);
    const int every = compiled_->think_every_ticks;
    own.next_thought = mind.now() + every - (mind.now() + context.agent) % every;
    own.orders = {};

    const BehaviourNode& root = *compiled_->trees[own.tree].items.front().node;
    const bool was_running = root.is_running(mind);
    if (root.tick(mind) == NodeStatus::success && was_running) {
        mind.wake_at(mind.now() + 1);
    }
    mind.write_properties();
    return own.orders;
}

bool Behaviours::entered(const std::byte* state, Id node, std::int64_t tick) const {
    const int tree = mind_state(state).tree;
    if (tree < 0) {
        return false;
    }
    const auto [begin, end] = compiled_->by_id[tree].equal_range(node);
    return std::any_of(begin, end, [&](const auto& use) {
        const NodeMark& mark = use.second->mark(state);
        return mark.began && mark.started == tick;
    });
}

BehaviourReport Behaviours::report(const AgentContext& context, World& world, const std::byte* state) const {
    const MindState& own = mind_state(state);
    if (own.tree < 0) {
        return {};
    }
    const CompiledTree& tree = compiled_->trees[own.tree];
    const Mind mind(context, world, const_cast<std::byte*>(state));
    BehaviourReport report{tree.behaviour};
    std::map<Id, std::size_t> listed;
    for (const CompiledTree::Item& item : tree.items) {
        NodeReport node = report_of(*item.node, item.node->mark(state), mind.now());
        if (const auto [place, is_new] = listed.emplace(node.node, report.nodes.size()); is_new) {
            report.nodes.push_back(std::move(node));
        } else if (is_livelier(node, report.nodes[place->second])) {
            report.nodes[place->second] = std::move(node);
        }
    }
    for (const CompiledTree::Output& output : tree.outputs) {
        report.values.push_back({output.node, output.key, output.type, mind.read(output.value)});
    }
    return report;
}

}  // namespace throng
