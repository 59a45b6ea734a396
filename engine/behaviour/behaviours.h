// A graph's behaviour trees, compiled once and shared. What differs between agents is one block of plain
// bytes each, which may be copied freely. docs/behaviours.md says how a tree runs.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "engine/behaviour/behaviour_report.h"
#include "engine/behaviour/world.h"
#include "engine/graph/node_registry.h"

namespace throng {

struct AgentContext;

/// An agent thinks on one tick in this many, and on any tick that a node has asked for.
inline constexpr int kThinkEveryTicks = 6;
inline constexpr int kMostTreeNodes = 5000;  ///< In one behaviour, counting each use of a subtree.
inline constexpr int kMostTreeDepth = 100;

class Behaviours {
public:
    struct Outcome {
        /// Never null: a node that has a problem fails when it is ticked.
        std::shared_ptr<const Behaviours> behaviours;
        std::vector<Diagnostic> problems;  ///< Each has its node as its subject.
    };

    /// Compiles what hangs from the root of each behaviour in the graph.
    static Outcome compile(const Graph& graph, const NodeRegistry& registry,
                           int think_every_ticks = kThinkEveryTicks);

    Behaviours();
    ~Behaviours();

    bool has(Id behaviour) const;
    /// The clips that the trees can order, each once.
    const std::vector<Id>& clips() const;

    /// The size of any agent's state: a multiple of 16. It must be aligned to 8.
    std::size_t state_bytes() const;
    /// Sets a state up. With no behaviour, or one that is not here, the agent gives no orders.
    void start(Id behaviour, std::byte* state) const;
    /// Sets a state up to go on from an earlier bake's. A running node that was edited starts again.
    void resume(const Behaviours& earlier, const std::byte* earlier_state, std::byte* state) const;
    static Id behaviour_of(const std::byte* state);

    /// Call it on every tick. It reads the context's agent, tick, placement and parameters, takes one number
    /// from its `random` on the first call, writes the agent's parameters, and allocates nothing.
    /// The orders lie in the state.
    const Orders& tick(const AgentContext& context, World& world, std::byte* state) const;

    /// Whether the node began on that tick, for breakpoints. A condition or a branch that fails at once has
    /// not begun.
    bool entered(const std::byte* state, Id node, std::int64_t tick) const;
    /// How the last tick left the tree, and the values as they are now. It changes nothing.
    BehaviourReport report(const AgentContext& context, World& world, const std::byte* state) const;

private:
    struct Compiled;
    std::unique_ptr<Compiled> compiled_;
};

}  // namespace throng
