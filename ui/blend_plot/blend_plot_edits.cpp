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

int BlendPlotModel::clip_sample() const {
    for (int index = 0; ready() && index < std::ssize(space()->samples()); ++index) {
        if (space()->samples()[index].key.clip == shown_clip_) {
            return index;
        }
    }
    return -1;
}

void BlendPlotModel::show_clip(int clip) {
    shown_clip_ = to_id(clip);
    if (clip_sample() >= 0) {
        goToSample(clip_sample());
    } else {
        pick(-1);
    }
}

void BlendPlotModel::stepSample(int step) {
    if (ready()) {
        const auto count = static_cast<int>(space()->samples().size());
        goToSample(picked() < 0 ? 0 : (picked() + step + count) % count);
    }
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
        tr("Move sample"), [&](Node& node) { move_sample(node, sample, position); }, "sample");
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
        edit_node(tr("Reset sample"), [&](Node& node) { reset_sample(node, space()->samples()[picked()]); });
    }
}

void BlendPlotModel::removePicked() {
    if (picked() >= 0) {
        edit_node(tr("Remove sample"),
                  [&](Node& node) { remove_sample(node, space()->samples()[picked()]); });
        pick(-1);
    }
}

void BlendPlotModel::openPickedClip() {
    if (picked_) {
        studio()->select({picked_->clip});
    }
}

void BlendPlotModel::restoreRemoved() {
    edit_node(tr("Bring back removed samples"), restore_removed_samples);
}

void BlendPlotModel::set_mirrors(bool on) {
    edit_node(tr("Change the mirroring of samples"), [&](Node& node) { node.properties["mirrors"] = on; });
}

void BlendPlotModel::fillGap(int gap) {
    if (const std::optional<SampleKey> fill = survey_.gaps.at(gap).fill) {
        edit_node(tr("Fill a gap by mirroring"), [&](Node& node) { add_sample(node, *fill); });
    }
}

void BlendPlotModel::addClips(const QList<int>& clips, QPointF place) {
    const bool placed = ready() && space()->axis(AxisKind::free) >= 0;
    edit_node(tr("Add to the blend space"), [&](Node& node) {
        for (const int clip : clips) {
            if (find_by_id(project().clips, to_id(clip)) != nullptr) {
                add_sample(node, {to_id(clip)},
                           placed ? std::optional(plane_.moved_to(plane_.cursor, place)) : std::nullopt);
            }
        }
    });
}

}  // namespace throng
