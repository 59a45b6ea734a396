// What Reach and Look at share.
#pragma once

#include "engine/graph/ik/ik_nodes.h"
#include "engine/graph/nodes/mixing.h"
#include "engine/graph/nodes/node_types.h"

namespace throng {

/// The start of an aiming node's state. All zeros are a node at rest.
struct Aim {
    std::array<Vec3, 2> targets;  ///< As they were last asked for.
    float wanted = 0;             ///< The weight that this tick asks for.
    EasedWeight weight;
};

class AimingNode : public PoseNode {
public:
    /// Those that move more of the body go first, so that they undo nothing.
    enum class Stage { look, lean, limb };

    virtual Stage stage() const = 0;
    virtual std::vector<IkLimb> limbs_of(const Rig& rig) const = 0;
    virtual void finish(const IkChain& chain, const AgentContext& context, PoseSpan model) const = 0;
    bool is_at_rest(const AgentContext& context) const;

protected:
    enum class Space { agent, world, behaviour };

    /// Reads what `aiming_properties` describes.
    explicit AimingNode(NodeCompiler& compiler);

    void enter(const AgentContext& /*context*/, const Cue& /*cue*/) const override {}
    /// Plays the input, and notes the first target and the weight.
    NodeOutput play_and_aim(const AgentContext& context, const Cue& cue, Aim& aim,
                            PoseProgram& program) const;
    /// Moves the weight on by a tick. False once it is at rest at 0.
    bool ease(Aim& aim, float share = 1) const;
    Vec3 in_model(const AgentContext& context, Vec3 target) const;
    void warn_if_useless(NodeCompiler& compiler) const;

private:
    const PoseNode* input_;
    const ValueNode* target_;
    const ValueNode* weight_;
    Space space_;
    float range_m_;
    Easing easing_;
};

/// An aiming node whose state is a plain struct that means the same in any bake.
template <typename State>
class AimingNodeWith : public AimingNode {
protected:
    explicit AimingNodeWith(NodeCompiler& compiler) : AimingNode(compiler) {}

    State& state_of(const AgentContext& context) const { return state_in<State>(context.block); }
    std::size_t state_bytes() const override { return sizeof(State); }
    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override {
        state_in<State>(block) =
            static_cast<const AimingNodeWith&>(earlier).template state_in<State>(earlier_block);
        return true;
    }
};

/// None for a value that is not a number, or is beyond any scene.
std::optional<Vec3> read_target(const ValueNode& input, const AgentContext& context);

PropertyType target_property(std::string key, std::string label, Vec3 initial);
/// "space", "target", "range_m", "weight" and "smoothing_s".
std::vector<PropertyType> aiming_properties(Vec3 target, float range_m, bool offers_behaviour);
Ports aiming_ports(const Node& node, const Graph& graph);

/// The joint so many above another, or the root.
int joint_above(const Skeleton& skeleton, int joint, int count);

}  // namespace throng
