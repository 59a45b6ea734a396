// The last phase of the tick. While there is no rigid prop, no push and no weakened agent, it does nothing.
#pragma once

#include <memory>
#include <vector>

#include "engine/crowd/physics/physics_options.h"

namespace throng {

struct CrowdState;
class PoseNode;
struct Push;
class Stage;

/// It keeps the world that follows from a crowd's state, which must stay at one address.
class CrowdPhysics {
public:
    CrowdPhysics();
    ~CrowdPhysics();

    /// For a new crowd, and after a change of cast. There is no stage on the open plane.
    void adopt(CrowdState& state, Stage* stage, const PhysicsOptions& options);
    /// After the state was replaced by a saved one.
    void restore(CrowdState& state, Stage* stage);
    void tick(CrowdState& state);
    /// Whether this tick's phase could read or change any pose. Ask it once the behaviours have run.
    bool may_touch_poses(const CrowdState& state) const;

private:
    struct Live;

    void wake(CrowdState& state);
    void apply(CrowdState& state, Push& push);
    void follow_orders(CrowdState& state);
    void follow_graphs(CrowdState& state);
    void lean_on_props(CrowdState& state);

    PhysicsOptions options_;
    Stage* stage_ = nullptr;
    std::vector<std::vector<const PoseNode*>> ragdoll_nodes_;  ///< By repertoire; empty if none has any.
    std::unique_ptr<Live> live_;
};

}  // namespace throng
