#pragma once

#include <array>
#include <memory>

#include "engine/graph/compiled_graph.h"
#include "engine/matching/feature_database.h"

namespace throng {

/// One agent's place in the motions, and its last search.
struct MatchingState {
    enum class Search : std::uint8_t { none, asked, answered };

    int entry = 0;
    float frame = 0;
    float rate = 1;           ///< Frames for each tick, before the agent's tempo.
    float blend_stretch = 1;  ///< Of the half-life, for the last jump.
    Search search = Search::none;
    std::int64_t searched_at = -1;
    int playing_row = 0;  ///< What would be playing when the answer is used.
    SearchFilter filter;
    Match answer;
    std::array<float, kMaxFeatures> query{};
};

class MatchingNode final : public PoseNode {
public:
    /// The database has at least one landing.
    MatchingNode(std::shared_ptr<const FeatureDatabase> database, const MatchingSettings& settings);

    MatchingState& state_of(const AgentContext& context) const {
        return state_in<MatchingState>(context.block);
    }

    /// If it is the agent's turn, or its clip runs out, puts a query in its state. The query describes the
    /// agent as it will be `delay_ticks` later, when `update` is to find the answer there.
    void ask(const AgentContext& context, int delay_ticks) const;

    /// Brings a report on the agent up to date.
    void explain(const AgentContext& context, MatchReport& report) const;
    /// The jump that the agent made on the tick before the context's, if any.
    std::optional<Jump> last_jump(const AgentContext& context) const;

    const FeatureDatabase& database() const { return *database_; }

private:
    std::size_t state_bytes() const override { return sizeof(MatchingState); }
    void enter(const AgentContext& context, const Cue& cue) const override;
    NodeOutput update(const AgentContext& context, const Cue& cue, PoseProgram& program) const override;
    bool resume(const PoseNode& earlier, std::byte* earlier_block, std::byte* block) const override;

    const Motion& motion_of(int entry) const { return *motions_->entries[entry].motion; }
    int row_at(int entry, float frame) const;
    void write_query(const AgentContext& context, int row, float delay_s, const Placement& moved,
                     std::span<float> query) const;
    bool take_answer(const AgentContext& context, MatchingState& state) const;
    std::vector<Candidate> rank_candidates(const MatchingState& state) const;

    std::shared_ptr<const FeatureDatabase> database_;
    const MotionSet* motions_;
    MatchingSettings settings_;
};

std::vector<const MatchingNode*> matching_nodes(const CompiledGraph& graph);

}  // namespace throng
