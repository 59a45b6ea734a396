#include "ui/transition/transition_model.h"

#include "engine/core/spring.h"
#include "engine/document/graphs/graph_edits.h"
#include "engine/document/graphs/graph_queries.h"
#include "engine/graph/nodes/transition.h"
#include "ui/controls/ink.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr float kLeadInSeconds = 1.5F;
constexpr float kUsualMoment = 0.75F;
constexpr int kCurveSteps = 24;

/// The value within a property's bounds, in hundredths.
float fitted(const std::string& key, qreal value) {
    const PropertyType& property = *transition_type().property(key);
    return std::clamp(static_cast<float>(std::round(value * 100) / 100), property.low, property.high);
}

QString title_of(const Project& project, Id id) {
    const Node* node = find_by_id(project.graph.nodes, id);
    return node != nullptr ? node_text(project, *node) : QString();
}

}  // namespace

void TransitionModel::set_link_id(int id) {
    if (std::exchange(link_, to_id(id)) == to_id(id)) {
        return;
    }
    ready_ = false;
    problem_.clear();
    chosen_moment_.reset();
    player_->clear();
    if (studio() != nullptr) {
        refresh();
    }
    Q_EMIT linkIdChanged();
}

void TransitionModel::refresh() {
    std::optional<Project> isolated = isolate_transition(project(), link_);
    if (!isolated) {
        requested_.reset();
        take_preview(fail(tr("Select a transition.").toStdString(), {}));
        return;
    }
    const Graph& graph = project().graph;
    const Link& link = *find_by_id(graph.links, link_);
    const TransitionSettings settings = read_transition(link, graph);
    from_name_ = title_of(project(), previewed_source(graph, link));
    to_name_ = title_of(project(), link.to);
    has_exit_time_ = settings.has_exit_time;
    inertialises_ = settings.fade.inertialise;
    duration_s_ = settings.fade.duration_s;
    offset_ = settings.fade.offset;
    moment_ = has_exit_time_ ? settings.exit_time : chosen_moment_.value_or(kUsualMoment);
    Q_EMIT changed();

    if (std::pair request(std::move(*isolated), moment_); requested_ != request) {
        requested_ = request;
        background_.drop_waiting();
        background_.run(
            [baker = baker_, request = std::move(request), closing = closing_] {
                return preview_transition(*baker, request.first, request.second, *closing);
            },
            [this, id = link_](const Result<TransitionPreview>& made) {
                if (id == link_ && requested_) {
                    take_preview(made);
                }
            });
    }
}

void TransitionModel::take_preview(const Result<TransitionPreview>& preview) {
    ready_ = preview.has_value();
    problem_ = preview ? QString() : to_text(preview.error().message());
    if (preview) {
        from_ = preview->from;
        to_ = preview->to;
        player_->show(preview->character, preview->motion, std::max(preview->start_s - kLeadInSeconds, 0.0F));
    } else {
        player_->clear();
    }
    Q_EMIT changed();
}

QVariant TransitionModel::curve() const {
    QPolygonF area;
    for (int step = 0; step <= kCurveSteps; ++step) {
        const float share = static_cast<float>(step) / kCurveSteps;
        float left = 1;
        float rate = 0;
        SpringStep(inertial_half_life_s(1), share).apply(left, rate);
        area << QPointF(share, inertialises_ ? 1 - left : crossfade_weight(share));
    }
    return QVariant::fromValue(InkShapes{{area << QPointF(1, 0)}});
}

void TransitionModel::setStart(qreal seconds) {
    if (has_exit_time_) {
        set_number(tr("Change the exit time"), "exit_time", seconds / from_length());
    } else {
        chosen_moment_ = fitted("exit_time", seconds / from_length());
        refresh();
    }
}

void TransitionModel::setDuration(qreal seconds) {
    set_number(tr("Change the transition's duration"), "duration_s", seconds);
}

void TransitionModel::setOffset(qreal seconds) {
    set_number(tr("Change the transition's offset"), "offset", seconds / to_length());
}

void TransitionModel::set_number(const QString& label, const std::string& key, qreal value) {
    studio()->edit(
        label, [&](Project& edited) { set_property(edited.graph, link_, key, fitted(key, value)); }, label);
}

}  // namespace throng
