#include "ui/inspector/agent_report.h"

#include "engine/workspace/snapshot.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

QString name_of(const Candidate& candidate) {
    const QString name = to_text(candidate.clip_name);
    return candidate.mirrored ? AgentReport::tr("%1 (mirrored)").arg(name) : name;
}

}  // namespace

QStringList AgentReport::terms() {
    QStringList labels;
    for (const char* label : kCostTermLabels) {
        labels.push_back(translated(label));
    }
    return labels;
}

void AgentReport::attach() {
    // Slow enough to be read.
    constexpr int kPulsesApart = 4;
    connect(studio(), &Studio::selectedAgentChanged, this, &AgentReport::refresh);
    connect(studio(), &Studio::pulsed, this, [this, pulses = 0]() mutable {
        pulses = (pulses + 1) % kPulsesApart;
        if (pulses == 0) {
            refresh();
        }
    });
}

void AgentReport::refresh() {
    const Snapshot* snapshot = studio()->snapshot().get();
    const int selected = studio()->selected_agent();
    if (snapshot == nullptr || selected < 0 || selected >= static_cast<int>(snapshot->agents.size())) {
        return;
    }
    const AgentView& agent = snapshot->agents[selected];
    character_ = to_text(snapshot->bundle->cast.members[agent.member].character.name);
    speed_ = speed_text(agent.speed_m_s);
    const std::optional<MatchReport>& report = snapshot->report;
    list_candidates(report && snapshot->selected == selected ? *report : MatchReport{});
    Q_EMIT changed();
}

void AgentReport::list_candidates(const MatchReport& report) {
    float dearest = std::numeric_limits<float>::min();
    for (const Candidate& candidate : report.candidates) {
        dearest = std::max(dearest, candidate.total_cost);
    }
    std::vector<QVariantList> rows;
    for (const Candidate& candidate : report.candidates) {
        QVariantList costs;
        QVariantList shares;
        for (const float cost : candidate.costs) {
            costs.push_back(cost);
            shares.push_back(cost / dearest);
        }
        rows.push_back({to_int(candidate.clip), name_of(candidate), candidate.time_s, candidate.total_cost,
                        costs, shares});
    }
    candidates_->set(std::move(rows));
    clip_ = report.candidates.empty() ? QString() : name_of(report.candidates.front());
}

}  // namespace throng
