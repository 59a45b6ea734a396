#include "ui/behaviour/agent_jumps.h"

#include <numeric>

#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

/// An exclusion reaches back, or the agent would land a frame earlier and play the same poses.
constexpr float kExcludedBeforeS = 0.15F;
constexpr float kLeastExcludedAfterS = 0.2F;
constexpr float kMostExcludedAfterS = 0.6F;
constexpr int kRunUpTicks = kTickHz / 2;

qreal time_of(const Jump& jump) {
    return static_cast<qreal>(jump.tick) / kTickHz;
}

float total_of(const Jump::End& end) {
    return std::accumulate(end.costs.begin(), end.costs.end(), 0.0F);
}

QString reason_for(const Jump& jump) {
    if (jump.forced) {
        return AgentJumps::tr(
            "Its clip had run out, or had come to an excluded stretch, so it had to take the "
            "best pose that there was.");
    }
    decltype(jump.to.costs) gains{};
    std::transform(jump.from.costs.begin(), jump.from.costs.end(), jump.to.costs.begin(), gains.begin(),
                   std::minus<>());
    const auto [loss, gain] = std::minmax_element(gains.begin(), gains.end());
    const auto term = [&](auto place) { return translated(kCostTermLabels.at(place - gains.begin())); };
    const float saved = 1 - total_of(jump.to) / std::max(total_of(jump.from), 1e-6F);
    const QString won = AgentJumps::tr("This pose cost %1% less than playing on. It won most on “%2”.")
                            .arg(qRound(100 * saved))
                            .arg(term(gain));
    return *loss < 0 ? AgentJumps::tr("%1 It paid most on “%2”.").arg(won, term(loss)) : won;
}

/// Ranges that it touches become one with it.
void add_exclusion(std::vector<Interval>& exclusions, Interval added) {
    std::erase_if(exclusions, [&](Interval other) {
        const bool touches = other.start_s <= added.end_s && added.start_s <= other.end_s;
        if (touches) {
            added = {std::min(added.start_s, other.start_s), std::max(added.end_s, other.end_s)};
        }
        return touches;
    });
    exclusions.push_back(added);
}

}  // namespace

void AgentJumps::attach() {
    connect(studio(), &Studio::pulsed, this, &AgentJumps::refresh);
    connect(studio(), &Studio::selectedAgentChanged, this, &AgentJumps::refresh);
}

void AgentJumps::refresh() {
    const Snapshot* snapshot = studio()->snapshot().get();
    const bool follows = snapshot != nullptr && snapshot->selected == studio()->selected_agent();
    const std::span<const Jump> jumps = follows ? snapshot->jumps : std::span<const Jump>();
    if (jumps.empty() && marks_->count() == 0) {
        return;
    }
    const auto next = std::find_if(jumps.begin(), jumps.end(),
                                   [&](const Jump& jump) { return jump.tick > snapshot->tick; });
    const auto previous = std::find_if(jumps.rbegin(), jumps.rend(),
                                       [&](const Jump& jump) { return jump.tick < snapshot->tick; });
    const auto roughest = std::max_element(jumps.begin(), jumps.end(),
                                           [](const Jump& a, const Jump& b) { return a.gap_m < b.gap_m; });
    previous_time_ = previous != jumps.rend() ? time_of(*previous) : -1;
    next_time_ = next != jumps.end() ? time_of(*next) : -1;
    roughest_time_ = roughest != jumps.end() ? time_of(*roughest) : -1;
    current_.reset();
    if (next != jumps.begin()) {
        current_ = *(next - 1);
        const std::int64_t until = next != jumps.end() ? next->tick : snapshot->latest_tick;
        played_s_ = static_cast<float>(until - current_->tick) * kTickSeconds;
    }
    std::vector<QVariantList> marks;
    for (const Jump& jump : jumps) {
        marks.push_back({time_of(jump), jump.gap_m, current_ && current_->tick == jump.tick});
    }
    marks_->set(std::move(marks));
    describe();
    Q_EMIT changed();
}

QString AgentJumps::place_text(const Jump::End& end) const {
    const ClipEntry* entry = find_by_id(project().clips, end.clip);
    const QString name = entry != nullptr ? to_text(entry->name) : tr("A clip that is gone");
    return (end.mirrored ? tr("%1 at %2, mirrored") : tr("%1 at %2")).arg(name, seconds_text(end.time_s));
}

void AgentJumps::describe() {
    if (!current_) {
        return;
    }
    const Jump& jump = *current_;
    facts_->set({{tr("From"), place_text(jump.from)},
                 {tr("To"), place_text(jump.to)},
                 {tr("Gap between the poses"), tr("%1 cm").arg(qRound(100 * jump.gap_m))}});
    reason_ = reason_for(jump);
    std::vector<QVariantList> costs;
    for (std::size_t term = 0; term < kCostTermLabels.size(); ++term) {
        costs.push_back({translated(kCostTermLabels[term]), jump.from.costs[term], jump.to.costs[term]});
    }
    costs_->set(std::move(costs));
}

void AgentJumps::exclude() {
    const ClipEntry* entry = current_ ? find_by_id(project().clips, current_->to.clip) : nullptr;
    if (!current_ || entry == nullptr) {
        return;
    }
    const Jump jump = *current_;
    const Interval stretch{
        std::max(jump.to.time_s - kExcludedBeforeS, 0.0F),
        std::min(jump.to.time_s + std::clamp(played_s_, kLeastExcludedAfterS, kMostExcludedAfterS),
                 take_of(project(), *entry).clip.duration_s())};
    const QString outcome =
        tr("Excluded %1 to %2 of %3. Play to see what is chosen instead.")
            .arg(seconds_text(stretch.start_s), seconds_text(stretch.end_s), to_text(entry->name));
    studio()->workspace().simulation().seek(jump.tick - kRunUpTicks);
    studio()->edit(tr("Exclude a stretch"), [&](Project& edited) {
        add_exclusion(find_by_id(edited.clips, jump.to.clip)->corrections.exclusions, stretch);
    });
    Q_EMIT excluded(outcome);
}

}  // namespace throng
