#include "ui/viewport/preview_view.h"

#include "ui/viewport/figure_renderer.h"

namespace throng {
namespace {

constexpr float kStandWidth = 1.08F;  // In body sizes: room for a T-pose.

void pose_actor(const PreviewActor& actor, Pose& model) {
    const Rig& rig = actor.character.rig;
    model = std::ssize(actor.pose) == rig.skeleton.size() ? actor.pose : rig.reference_pose;
    if (actor.motion) {
        sample_linear(actor.motion->poses, shown_frame(*actor.motion, actor.frame) * kTickSeconds, model);
    }
    local_to_model(rig.skeleton, model, model);
}

}  // namespace

void PreviewView::set_scene(PreviewScene* scene) {
    if (scene == scene_) {
        return;
    }
    if (scene_) {
        scene_->disconnect(this);
    }
    scene_ = scene;
    if (scene != nullptr) {
        connect(scene, &PreviewScene::actorsChanged, this, &PreviewView::recast);
        connect(scene, &PreviewScene::moved, this, &PreviewView::redraw);
    }
    jump_to(home());
    recast();
    Q_EMIT sceneChanged();
}

void PreviewView::recast() {
    recast_ = true;
    redraw();
}

void PreviewView::resetCamera() {
    glide_to(home());
}

OrbitCamera PreviewView::home() const {
    OrbitCamera camera{{}, wrap_angle(kPi + radians(home_angle_)), radians(14)};
    camera.frame(at_height(middle_, 0.45F * height_m_), std::max(0.7F * size_m_, 0.54F * width_m_ / aspect()),
                 1);
    return camera;
}

void PreviewView::set_stands() {
    std::vector<const Character*> characters;
    for (const PreviewActor& actor : scene_->actors()) {
        characters.push_back(&actor.character);
    }
    renderer()->set_characters(characters);
    stands_.clear();
    width_m_ = height_m_ = size_m_ = 0;
    for (const PreviewActor& actor : scene_->actors()) {
        const float room_m = kStandWidth * renderer()->body(static_cast<int>(stands_.size())).size_m;
        Stand& stand = stands_.emplace_back(Stand{{stands_.empty() ? 0 : width_m_ + room_m / 2, 0}});
        width_m_ += stands_.size() == 1 ? room_m / 2 : room_m;
        size_m_ = std::max(size_m_, room_m / kStandWidth);
        height_m_ = std::max(height_m_, actor.character.rig.height_m);
        if (actor.motion) {
            stand.footprints = find_footprints(actor.character.rig, *actor.motion);
        }
    }
    width_m_ += stands_.empty() ? 0 : kStandWidth * renderer()->body(0).size_m / 2;
}

void PreviewView::compose() {
    if (!scene_) {
        return;
    }
    if (std::exchange(recast_, false)) {
        set_stands();
    }
    Vec2 middle;
    for (int index = 0; index < std::ssize(stands_); ++index) {
        const PreviewActor& actor = scene_->actors()[index];
        Stand& stand = stands_[index];
        pose_actor(actor, stand.pose);
        const Placement root = actor.motion ? root_at(*actor.motion, actor.frame) : Placement{};
        figures_.push_back({&renderer()->body(index), Placement{stand.shift} * root, stand.pose});
        middle += figures_.back().placement.position / static_cast<float>(stands_.size());
    }
    carry_camera(at_height(middle - std::exchange(middle_, middle)));
    // Left alone, the camera keeps the actors framed. Only a reset is under way while it is not at its goal.
    if (!camera_touched() && camera() == goal()) {
        jump_to(home());
    }
}

void PreviewView::finish() {
    std::vector<QVariantList> labels;
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const PreviewActor& actor = scene_->actors()[index];
        const Rig& rig = actor.character.rig;
        if (actor.motion) {
            const TrailStyle style{{left_color_.rgba(), right_color_.rgba()},
                                   line_color_.rgba(),
                                   warning_color_.rgba(),
                                   (rig.humanoid ? 0.15F : 0.12F) * rig.height_m,
                                   stands_[index].shift};
            add_trail(decals_, *actor.motion, stands_[index].footprints, actor.slides,
                      shown_frame(*actor.motion, actor.frame), style);
        }
        const Vec3 foot = at_height(figures_[index].placement.position);
        if (!actor.label.empty() && projection().depth(foot) > 0) {
            const Pixel pixel = projection().pixel_of(foot - camera().up() * (0.1F * height_m_));
            labels.push_back({QString::fromStdString(actor.label), pixel.x, pixel.y});
        }
    }
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        add_skeleton(figures_[index], scene_->actors()[index].highlighted_joint);
    }
    labels_.set(std::move(labels));
}

void PreviewView::add_skeleton(const SceneFigure& figure, int highlighted_joint) {
    const Skeleton& skeleton = figure.body->character.rig.skeleton;
    const auto at = [&](int joint) { return to_transform(figure.placement) * figure.pose[joint].position; };
    const float pixel_m = 1 / projection().pixels_per_metre(figure.pelvis());
    const auto add = [&](int from, int to, float radius_px, Rgba color) {
        add_overlay(decals_, at(from), at(to), radius_px * pixel_m, color, camera().eye());
    };
    constexpr Rgba kBone = 0xFFF2F4F8;
    constexpr Rgba kRim = 0xB0181A20;  // Bones show on any body and any ground.
    const bool shown = scene_->skeleton_shown();
    for (const Rgba color : {kRim, kBone}) {
        const float rim_px = color == kRim ? 1 : 0;
        for (int joint = 0; shown && joint < skeleton.size(); ++joint) {
            add(joint, joint, 2.4F + rim_px, color);
            if (skeleton.parents[joint] != kNoJoint) {
                add(skeleton.parents[joint], joint, 0.9F + rim_px, color);
            }
        }
    }
    if (highlighted_joint < 0 || highlighted_joint >= skeleton.size()) {
        return;
    }
    for (int joint = 0; shown && joint < skeleton.size(); ++joint) {
        if (skeleton.parents[joint] == highlighted_joint) {
            add(highlighted_joint, joint, 2.6F, highlight_color_.rgba());
        }
    }
    add(highlighted_joint, highlighted_joint, 8, kBone);
    add(highlighted_joint, highlighted_joint, 6.5F, highlight_color_.rgba());
}

}  // namespace throng
