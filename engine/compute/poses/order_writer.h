#pragma once

#include <memory>
#include <unordered_map>

#include "engine/compute/poses/pose_orders.h"
#include "engine/crowd/pose_handover.h"

namespace throng {
class Crowd;
}

namespace throng::opencl {

/// Turns each tick of one cast into orders. It remembers what it has sent, so that a motion goes to the
/// device once, and an agent's offsets once for each jump.
class OrderWriter {
public:
    explicit OrderWriter(const Crowd& crowd);

    bool serves(const Crowd& crowd) const;
    const BodyTables& tables() const { return tables_; }

    /// The device must carry out every one of these, in turn.
    PoseOrders& write(const Crowd& crowd);

private:
    void write_shared(const HandedPose& pose, PoseView joints, int row, Order& order);
    void write_steps(const HandedPose& pose, const Body& body);
    void write_offsets(const HandedPose& pose, const Body& body);
    int place_of(const Motion& motion, const Body& body);
    int place_of(std::span<const float> mask);

    std::shared_ptr<const PoseHandover> handover_;  ///< Its cast keeps alive what `places_` names.
    BodyTables tables_;
    std::vector<std::vector<int>> stances_;  ///< For each body, the joints that the host always gives.
    /// Of motions and masks among the keys, without positions and with them.
    std::array<std::unordered_map<const void*, int>, 2> places_;
    std::vector<std::int64_t> offsets_of_;  ///< For each row, the jump whose offsets the device has.
    PoseOrders orders_;
};

}  // namespace throng::opencl
