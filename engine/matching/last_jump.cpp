#include "engine/matching/matching_node.h"

namespace throng {

std::optional<Jump> MatchingNode::last_jump(const AgentContext& context) const {
    // An answer is used on the tick after its search, and stays in the state until the next search.
    constexpr int kTicksFromSearch = 2;
    const MatchingState& state = state_of(context);
    if (state.search != MatchingState::Search::none || state.answer.pose == kNoPose ||
        context.tick - state.searched_at > kTicksFromSearch) {
        return std::nullopt;
    }
    const std::span<const float> query = std::span(state.query).first(database_->table().dimensions);
    const auto end_at = [&](int row) {
        const PoseAddress address = database_->address_of(row);
        const MotionEntry& entry = motions_->entries[address.entry];
        return Jump::End{entry.clip, entry.mirrored,
                         entry.motion->source_time_s(static_cast<float>(address.frame)),
                         database_->cost_by_term(query, row)};
    };
    const auto pose_at = [&](int row) {
        const PoseAddress address = database_->address_of(row);
        return model_pose(motions_->rig.skeleton, motion_of(address.entry).poses.frame(address.frame));
    };
    Jump jump{context.tick, end_at(state.playing_row), end_at(state.answer.pose),
              !std::isfinite(state.filter.cost_limit)};
    const Pose before = pose_at(state.playing_row);
    const Pose after = pose_at(state.answer.pose);
    for (std::size_t joint = 0; joint < before.size(); ++joint) {
        jump.gap_m = std::max(jump.gap_m, distance(before[joint].position, after[joint].position));
    }
    return jump;
}

}  // namespace throng
