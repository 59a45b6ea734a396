// What a matching node tells of its last search, for the inspector and the viewport.
#include "engine/matching/matching_node.h"

namespace throng {
namespace {

constexpr int kRunnersUp = 4;
constexpr int kReportSamples = 10;

}  // namespace

std::vector<Candidate> MatchingNode::rank_candidates(const MatchingState& state) const {
    const FeatureTable& table = database_->table();
    const std::span<const float> query = std::span(state.query).first(table.dimensions);
    const int chosen = state.answer.pose != kNoPose ? state.answer.pose : state.playing_row;

    std::vector<Match> best(motions_->entries.size());
    int entry = 0;
    for (const int row : database_->landings()) {
        if (row >= database_->row_of({entry, motion_of(entry).frame_count()})) {
            entry = database_->address_of(row).entry;
        }
        const float cost = pose_cost(query, table.row(row));
        if (best[entry].pose == kNoPose || cost < best[entry].cost) {
            best[entry] = {row, cost};
        }
    }
    best[database_->address_of(chosen).entry] = {};
    std::erase_if(best, [](const Match& match) { return match.pose == kNoPose; });
    std::stable_sort(best.begin(), best.end(),
                     [](const Match& a, const Match& b) { return a.cost < b.cost; });
    best.resize(std::min<std::size_t>(best.size(), kRunnersUp));
    best.insert(best.begin(), {chosen, pose_cost(query, table.row(chosen))});

    std::vector<Candidate> candidates;
    for (const Match& match : best) {
        const PoseAddress address = database_->address_of(match.pose);
        const MotionEntry& from = motions_->entries[address.entry];
        candidates.push_back({from.clip, from.name, from.mirrored,
                              from.motion->source_time_s(static_cast<float>(address.frame)),
                              database_->cost_by_term(query, match.pose), match.cost});
    }
    return candidates;
}

void MatchingNode::explain(const AgentContext& context, MatchReport& report) const {
    const MatchingState& state = state_of(context);
    report.desired.clear();
    report.matched.clear();
    for (int sample = 0; sample <= kReportSamples; ++sample) {
        const float motion_s = settings_.trajectory_seconds * static_cast<float>(sample) / kReportSamples;
        const float seconds = motion_s / context.tempo;
        report.desired.push_back({context.placement.position + context.course.travel(seconds),
                                  context.course.after(seconds).heading});
        const float frame = state.frame + motion_s * kTickHz * state.rate;
        report.matched.push_back(context.placement * root_motion(motion_of(state.entry), state.frame, frame,
                                                                 context.stride_scale));
    }
    const bool settled = state.search != MatchingState::Search::asked;
    if (report.candidates.empty() || (settled && report.searched_at != state.searched_at)) {
        report.candidates = rank_candidates(state);
        report.searched_at = settled ? state.searched_at : -1;
    }
}

}  // namespace throng
