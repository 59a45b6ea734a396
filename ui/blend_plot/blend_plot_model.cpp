// What the plot shows. Its edits are in blend_plot_edits.cpp.
#include "ui/blend_plot/blend_plot_model.h"

#include "engine/graph/blend_space/blend_space_node.h"
#include "engine/workspace/workspace.h"
#include "ui/clip/clip_preview.h"
#include "ui/controls/ink.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kAgentsEveryMs = 280;
constexpr int kMostDots = 1000;
constexpr int kLaps = 6;
constexpr float kLongestStrideSeconds = 2.5F;
constexpr float kLeastShownWeight = 0.005F;
constexpr float kFirstSpeed = 1.2F;

/// A stride over and over, so that its path and its footprints show the turn.
Motion in_laps(const Motion& loop) {
    const int frames = loop.frame_count() - 1;
    Motion laps{.poses = {.fps = kTickHz, .joint_count = loop.poses.joint_count},
                .locks_feet = loop.locks_feet};
    for (int frame = 0; frame <= frames * (loop.duration_s() < kLongestStrideSeconds ? kLaps : 1); ++frame) {
        const PoseView pose = loop.poses.frame(frame % frames);
        laps.poses.keys.insert(laps.poses.keys.end(), pose.begin(), pose.end());
        laps.root.push_back(root_at(loop, static_cast<float>(frame)));
        laps.contacts.push_back(loop.contacts[frame % frames]);
    }
    laps.phase.resize(laps.root.size());
    return laps;
}

/// The project without what a blend space does not depend on.
Project inputs_of(Project project, Id node) {
    std::erase_if(project.graph.nodes, [node](const Node& other) { return other.id != node; });
    project.graph = {.nodes = project.graph.nodes};
    project.crowd = {};
    return project;
}

}  // namespace

BlendPlotModel::~BlendPlotModel() {
    closing_->request();
    if (studio() != nullptr) {
        studio()->workspace().simulation().watch({});
    }
}

void BlendPlotModel::attach() {
    since_agents_.start();
    connect(studio(), &Studio::pulsed, this, [this] {
        if (since_agents_.elapsed() >= kAgentsEveryMs) {
            show_agents();
        }
    });
}

void BlendPlotModel::set_node_id(int id) {
    if (std::exchange(node_, to_id(id)) == to_id(id)) {
        return;
    }
    picked_.reset();
    take_survey({}, true);
    if (studio() != nullptr) {
        refresh();
    }
    Q_EMIT nodeIdChanged();
}

void BlendPlotModel::refresh() {
    const Node* node = find_by_id(project().graph.nodes, node_);
    const BlendSpaceSettings settings = node != nullptr ? read_blend_space(*node) : BlendSpaceSettings();
    has_removed_ = std::any_of(settings.rows.begin(), settings.rows.end(), std::mem_fn(&SampleRow::removed));
    mirrors_ = settings.mirrors;
    crowd_plays_graph_ = project().crowd.animate == Animate::graph;
    Q_EMIT changed();
    if (Project inputs = inputs_of(project(), node_); requested_ != inputs) {
        requested_ = inputs;
        caught_up_ = false;
        surveys_.drop_waiting();
        surveys_.run([baker = baker_, inputs = std::move(inputs), id = node_,
                      closing = closing_] { return survey(*baker, inputs, id, *closing); },
                     [this, id = node_, request = ++requests_](const Survey& made) {
                         if (id == node_) {
                             take_survey(made, request == requests_);
                         }
                     });
    }
}

BlendPlotModel::Survey BlendPlotModel::survey(Baker& baker, const Project& project, Id node,
                                              const Cancellation& cancellation) {
    const Result<BakedBlendSpace> baked = bake_blend_space(baker, project, node, cancellation);
    if (!baked) {
        return {.problem = baked.error().message()};
    }
    return {*baked, find_gaps(*baked->space), find_remarks(*baked->space)};
}

void BlendPlotModel::take_survey(const Survey& survey, bool latest) {
    const bool had_clip = clip_sample() >= 0;
    survey_ = survey;
    problem_ = to_text(survey.problem);
    caught_up_ = latest;
    if (!dragging_ && latest) {
        dragged_to_.reset();
    }
    // The plot keeps its scale under a drag.
    if (ready() && (!dragging_ || space()->axes().size() != plane_.axes.size())) {
        take_axes(space()->axes());
    }
    if (const int sample = clip_sample(); sample >= 0 && (!had_clip || picked() < 0)) {
        picked_ = space()->samples()[sample].key;
        plane_.cursor = had_clip ? plane_.cursor : space()->samples()[sample].position;
    }
    show_plane();
    request_preview();
}

void BlendPlotModel::take_axes(const std::vector<BlendAxis>& axes) {
    QStringList names;
    QStringList units;
    for (const BlendAxis& axis : axes) {
        names.push_back(translated(axis.label));
        units.push_back(to_text(axis.unit));
    }
    if (names != axis_names_ || units != axis_units_) {
        plane_ = {axes, 0, axes.size() > 1 ? 1 : -1};
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            plane_.cursor[axis] = std::clamp(axes[axis].kind == AxisKind::speed ? kFirstSpeed : 0,
                                             axes[axis].low, axes[axis].high);
        }
        axis_names_ = names;
        axis_units_ = units;
        Q_EMIT axesChanged();
    }
    plane_.axes = axes;
}

void BlendPlotModel::plotAxes(int across, int up) {
    if (across == up) {
        std::swap(plane_.across, plane_.up);
    } else {
        plane_.across = across;
        plane_.up = up;
    }
    show_plane();
}

void BlendPlotModel::moveCursor(QPointF place) {
    if (ready()) {
        set_cursor(plane_.moved_to(plane_.cursor, place));
    }
}

void BlendPlotModel::setAxisValue(int axis, qreal value) {
    BlendPoint cursor = plane_.cursor;
    cursor.at(axis) = within(plane_.axes.at(axis), static_cast<float>(value));
    set_cursor(cursor);
}

void BlendPlotModel::goToSample(int sample) {
    pick(sample);
    set_cursor(space()->samples().at(sample).position);
}

void BlendPlotModel::goToGap(int gap) {
    set_cursor(survey_.gaps.at(gap).position);
}

void BlendPlotModel::set_cursor(const BlendPoint& cursor) {
    const BlendPoint before = std::exchange(plane_.cursor, cursor);
    if (plane_.moved_to(before, {}) == plane_.moved_to(cursor, {})) {
        show_rows();
    } else {
        show_plane();
    }
    request_preview();
}

void BlendPlotModel::show_plane() {
    if (ready() && std::exchange(range_, plane_.range()) != plane_.range()) {
        Q_EMIT rangeChanged();
    }
    simplices_ = QVariant::fromValue(ready() ? InkShapes{plane_.cut(*space())} : InkShapes());
    show_rows();
    Q_EMIT simplicesChanged();
}

void BlendPlotModel::show_rows() {
    std::vector<QVariantList> axes;
    for (int index = 0; ready() && index < std::ssize(plane_.axes); ++index) {
        const BlendAxis& axis = plane_.axes[index];
        axes.push_back({axis_names_[index], axis_units_[index], axis.low, axis.high, plane_.cursor[index],
                        index == plane_.across || index == plane_.up});
    }
    axes_->set(std::move(axes));
    std::vector<QVariantList> gaps;
    for (const BlendGap& gap : survey_.gaps) {
        gaps.push_back({to_text(gap.message), plane_.flatten(gap.position), plane_.holds(gap.position),
                        gap.fill.has_value()});
    }
    gaps_->set(std::move(gaps));
    std::vector<QVariantList> remarks;
    for (const SampleRemark& remark : survey_.remarks) {
        remarks.push_back({to_text(remark.message), remark.sample});
    }
    remarks_->set(std::move(remarks));
    show_samples();
}

void BlendPlotModel::show_samples() {
    BlendWeights blend = ready() ? space()->weights_at(plane_.cursor) : BlendWeights();
    std::stable_sort(blend.items.begin(), blend.items.begin() + blend.count,
                     [](const SampleWeight& a, const SampleWeight& b) { return a.weight > b.weight; });
    std::vector<QVariantList> weights;
    std::vector<float> shares(ready() ? space()->samples().size() : 0);
    for (const SampleWeight& part : blend) {
        if (part.weight >= kLeastShownWeight) {
            weights.push_back({to_text(space()->samples()[part.sample].label()), part.weight});
            shares[part.sample] = part.weight;
        }
    }
    weights_->set(std::move(weights));

    std::vector<QVariantList> samples;
    for (int index = 0; index < std::ssize(shares); ++index) {
        const BlendSample& sample = space()->samples()[index];
        const BlendPoint place =
            sample.key == picked_ ? dragged_to_.value_or(sample.position) : sample.position;
        const bool remarked =
            std::any_of(survey_.remarks.begin(), survey_.remarks.end(),
                        [index](const SampleRemark& remark) { return remark.sample == index; });
        samples.push_back({to_text(sample.label()), plane_.flatten(place), plane_.flatten(sample.measured),
                           plane_.holds(place), sample.key.mirrored, place != sample.measured, remarked,
                           shares[index]});
    }
    samples_->set(std::move(samples));
    Q_EMIT changed();
}

void BlendPlotModel::show_agents() {
    since_agents_.start();
    const std::shared_ptr<const Snapshot>& snapshot = studio()->snapshot();
    const bool watched = snapshot && snapshot->watched == node_;
    if (!watched) {
        studio()->workspace().simulation().watch(node_);
    }
    const int count = watched && ready() ? static_cast<int>(snapshot->probes.size()) : 0;
    QList<QPolygonF> dots;
    for (int agent = 0; agent < std::min(count, kMostDots); ++agent) {
        if (plane_.holds(snapshot->probes[agent])) {
            dots.emplace_back().push_back(plane_.flatten(snapshot->probes[agent]));
        }
    }
    if (dots != dots_ || count != agent_count_) {
        dots_ = dots;
        agents_ = QVariant::fromValue(InkShapes{dots});
        agent_count_ = count;
        Q_EMIT agentsChanged();
    }
}

void BlendPlotModel::request_preview() {
    previews_.drop_waiting();
    if (!ready()) {
        player_->clear();
        return;
    }
    previews_.run(
        [baked = survey_.baked, cursor = plane_.cursor] {
            const BlendSpace& blend = *baked.space;
            return std::pair(worn_by(baked.character, in_laps(render_blend(blend, cursor)), blend.rig()),
                             blend_quality(blend, cursor));
        },
        [this, character = survey_.baked.character](const auto& made) {
            if (!ready()) {
                return;
            }
            // At the same share of the laps, the feet are where they were.
            const qreal share = player_->time() / std::max(player_->duration_s(), kTickSeconds);
            player_->show(character, made.first);
            player_->seek(share * player_->duration_s());
            slide_ = made.second.slide_m_s;
            control_error_ = made.second.control_error;
            Q_EMIT previewChanged();
        });
}

}  // namespace throng
