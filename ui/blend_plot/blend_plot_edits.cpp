#include "engine/graph/blend_space/blend_space_node.h"
#include "ui/blend_plot/blend_plot_model.h"

namespace throng {

int BlendPlotModel::picked() const {
    for (int index = 0; ready() && index < std::ssize(space()->samples()); ++index) {
        if (space()->samples()[index].key == picked_) {
            return index;
        }
    }
    return -1;
}

void BlendPlotModel::pick(int sample) {
    picked_ = sample >= 0 && ready() ? std::optional(space()->samples().at(sample).key) : std::nullopt;
    dragged_to_.reset();
    show_samples();
}

void BlendPlotModel::edit_node(const QString& label, const std::function<void(Node&)>& change,
                               const QString& gesture) {
    studio()->edit(
        label,
        [&](Project& edited) {
            if (Node* node = find_by_id(edited.graph.nodes, node_)) {
                change(*node);
            }
        },
        gesture);
}

void BlendPlotModel::dragPicked(QPointF place) {
    if (picked() < 0) {
        return;
    }
    const BlendSample sample = space()->samples()[picked()];
    const BlendPoint position = plane_.moved_to(sample.position, place);
    dragging_ = true;
    dragged_to_ = position;
    edit_node(
        "Move sample", [&](Node& node) { move_sample(node, sample, position); }, "sample");
    show_samples();
}

void BlendPlotModel::endDrag() {
    if (std::exchange(dragging_, false)) {
        studio()->endGesture();
        take_survey(Survey(survey_), caught_up_);
    }
}

void BlendPlotModel::resetPicked() {
    if (picked() >= 0) {
        edit_node("Reset sample", [&](Node& node) { reset_sample(node, space()->samples()[picked()]); });
    }
}

void BlendPlotModel::removePicked() {
    if (picked() >= 0) {
        edit_node("Remove sample", [&](Node& node) { remove_sample(node, space()->samples()[picked()]); });
        pick(-1);
    }
}

void BlendPlotModel::openPickedClip() {
    if (picked_) {
        studio()->select({picked_->clip});
    }
}

void BlendPlotModel::restoreRemoved() {
    edit_node("Bring back removed samples", restore_removed_samples);
}

void BlendPlotModel::fillGap(int gap) {
    if (const std::optional<SampleKey> fill = survey_.gaps.at(gap).fill) {
        edit_node("Fill a gap by mirroring", [&](Node& node) { add_sample(node, *fill); });
    }
}

void BlendPlotModel::addClips(const QList<int>& clips, QPointF place) {
    const bool placed = ready() && space()->axis(AxisKind::free) >= 0;
    edit_node("Add to the blend space", [&](Node& node) {
        for (const int clip : clips) {
            if (find_by_id(project().clips, to_id(clip)) != nullptr) {
                add_sample(node, {to_id(clip)},
                           placed ? std::optional(plane_.moved_to(plane_.cursor, place)) : std::nullopt);
            }
        }
    });
}

}  // namespace throng
