#include "ui/character/retargeting.h"

#include "engine/analysis/rig/body_turner.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

constexpr int kFrameMs = 16;

Vec3 turn_of(const std::map<Role, Vec3>& turns, Role role) {
    const auto found = turns.find(role);
    return found == turns.end() ? Vec3{} : found->second;
}

/// Moves a humanoid's reference pose as finding its rig again under other turns will.
void change_turns(Rig& rig, const std::map<Role, Vec3>& from, const std::map<Role, Vec3>& to) {
    if (from == to || !rig.humanoid) {
        return;
    }
    const HumanoidMap& map = *rig.humanoid;
    BodyTurner turner(rig.skeleton, map, model_pose(rig.skeleton, rig.reference_pose));
    for (auto turn = from.rbegin(); turn != from.rend(); ++turn) {
        if (map.has(turn->first)) {
            turner.turn(turn->first, from_rotation_vector(-turn->second));
        }
    }
    for (const auto& [role, turn] : to) {
        if (map.has(role)) {
            turner.turn(role, from_rotation_vector(turn));
        }
    }
    model_to_local(rig.skeleton, turner.pose(), rig.reference_pose);
}

}  // namespace

void Retargeting::start_over() {
    clip_ = {};
    requested_.reset();
    footage_.reset();
    comparison_.reset();
    dragged_turn_.reset();
    rest_pose_shown_ = false;
}

void Retargeting::update() {
    const CharacterEntry wearer = subject().value_or(CharacterEntry{});
    arm_spacing_ = degrees(wearer.retarget.arm_spacing);
    list_clips(wearer);
    list_roles();
    set_stage();
    if (playing_ && comparison_ && !ticker_.isActive()) {
        clock_.start();
        ticker_.start(kFrameMs, Qt::PreciseTimer, this);
    }
}

void Retargeting::list_clips(const CharacterEntry& wearer) {
    const std::vector<const ClipEntry*> clips = clips_to_compare(project(), wearer);
    QStringList names;
    clip_ids_.clear();
    for (const ClipEntry* clip : clips) {
        names << to_text(clip->name);
        clip_ids_.push_back(clip->id);
    }
    if (std::exchange(clip_names_, names) != names) {
        Q_EMIT clipsChanged();
    }
    if (clips.empty()) {
        clip_index_ = -1;
        requested_.reset();
        footage_.reset();
        return;
    }
    const auto chosen = std::find(clip_ids_.begin(), clip_ids_.end(), clip_);
    clip_index_ = chosen != clip_ids_.end() ? static_cast<int>(chosen - clip_ids_.begin())
                                            : most_like_a_walk(project(), clips);
    const ClipEntry& clip = *clips[clip_index_];
    clip_ = clip.id;
    if (auto request = std::pair(clip, project().sources); requested_ != request) {
        requested_ = std::move(request);
        filming_.drop_waiting();
        filming_.run([copy = project(), clip] { return make_footage(copy, clip); },
                     [this, id = clip_](const Footage& footage) {
                         if (id == clip_) {
                             footage_ = footage;
                             refresh();
                         }
                     });
    }
}

void Retargeting::list_roles() {
    QStringList names;
    listed_roles_.clear();
    role_index_ = -1;
    const HumanoidMap map = source() != nullptr ? source()->data->body.roles : HumanoidMap();
    if (!map.has(role_)) {
        role_ = Role::left_upper_arm;
    }
    for (int index = 0; index < kRoleCount; ++index) {
        if (const Role role = role_at(index); map.has(role)) {
            role_index_ = role == role_ ? static_cast<int>(names.size()) : role_index_;
            names << translated(role_info(role).label);
            listed_roles_.push_back(role);
        }
    }
    if (std::exchange(role_names_, names) != names) {
        Q_EMIT rolesChanged();
    }
    const Role twin = role_info(role_).opposite;
    role_is_arm_ = role_ >= Role::left_shoulder && role_ <= Role::right_hand;
    role_has_twin_ = twin != role_ && map.has(twin);
    const Vec3 turn = turn_of(turns(), role_);
    turn_ = {degrees(turn.x), degrees(turn.y), degrees(turn.z)};
    rest_pose_adjusted_ = !turns().empty();
}

void Retargeting::set_stage() {
    comparison_.reset();
    if (character() == nullptr) {
        return;
    }
    PreviewActor own{*character()};
    change_turns(own.character.rig, baked_corrections().rest_rotations, turns());
    const std::optional<HumanoidMap>& map = own.character.rig.humanoid;
    own.highlighted_joint = rest_pose_shown_ && map ? (*map)[role_] : kNoJoint;

    // For a moment after a correction, the footage and the body may be of different kinds of rig.
    const bool is_result = entry() != nullptr && map;
    const bool playable =
        footage_ && (is_result ? footage_->performer.rig.humanoid.has_value()
                               : footage_->performer.rig.skeleton.names == own.character.rig.skeleton.names);
    std::vector<PreviewActor> actors{own};
    if (playable && map) {
        actors.insert(is_result ? actors.begin() : actors.end(),
                      PreviewActor{is_result ? footage_->performer : footage_->mannequin});
        actors.front().label = tr("Source").toStdString();
        actors.back().label = tr("Result").toStdString();
    }
    if (playable && !rest_pose_shown_) {
        comparison_.emplace(*footage_, actors.front().character.rig, actors.back().character);
    }
    scene()->set_actors(std::move(actors));
    scene()->set_skeleton_shown(rest_pose_shown_);
    show_frame();
}

void Retargeting::show_frame() {
    if (comparison_ && footage_) {
        const float frame = progress_ * static_cast<float>(footage_->motion->frame_count() - 1);
        scene()->set_pose(0, comparison_->source_pose(frame));
        scene()->set_pose(1, comparison_->result_pose(frame));
    }
}

void Retargeting::timerEvent(QTimerEvent* /*event*/) {
    if (!active() || !playing_ || !comparison_ || !footage_) {
        ticker_.stop();
        return;
    }
    const float frames = static_cast<float>(clock_.restart()) / 1000 * comparison_->frames_per_second();
    progress_ = std::fmod(progress_ + frames / static_cast<float>(footage_->motion->frame_count() - 1), 1.0F);
    show_frame();
    Q_EMIT progressChanged();
}

void Retargeting::chooseClip(int index) {
    if (index >= 0 && index < std::ssize(clip_ids_)) {
        clip_ = clip_ids_[index];
        progress_ = 0;
        play(true);
    }
}

void Retargeting::play(bool playing) {
    playing_ = playing;
    showRestPose(false);
}

void Retargeting::seek(float progress) {
    progress_ = saturate(progress);
    play(false);
    Q_EMIT progressChanged();
}

void Retargeting::showRestPose(bool shown) {
    rest_pose_shown_ = shown;
    refresh();
}

void Retargeting::setArmSpacing(float angle) {
    rest_pose_shown_ = false;
    edit_entry(
        tr("Change arm spacing"),
        [&](CharacterEntry& edited) { edited.retarget.arm_spacing = radians(angle); }, "arm spacing");
}

void Retargeting::chooseRole(int index) {
    if (index >= 0 && index < std::ssize(listed_roles_)) {
        role_ = listed_roles_[index];
        showRestPose(true);
    }
}

Retargeting::Turns Retargeting::turns() const {
    Turns all = corrections().rest_rotations;
    if (dragged_turn_) {
        all[role_] = *dragged_turn_;
    }
    return all;
}

void Retargeting::store(const Turns& turns) {
    RigCorrections wanted = corrections();
    wanted.rest_rotations = turns;
    std::erase_if(wanted.rest_rotations, [](const auto& turn) { return turn.second == Vec3{}; });
    dragged_turn_.reset();
    correct(wanted);
}

void Retargeting::setTurn(int axis, float angle) {
    Vec3 turn = turn_of(turns(), role_);
    (axis == 0 ? turn.x : axis == 1 ? turn.y : turn.z) = radians(angle);
    dragged_turn_ = turn;
    refresh();
}

void Retargeting::finishTurn() {
    store(turns());
}

void Retargeting::mirrorTurn() {
    Turns all = turns();
    const Vec3 turn = turn_of(all, role_);
    all[role_info(role_).opposite] = {turn.x, -turn.y, -turn.z};
    store(all);
}

void Retargeting::resetTurn() {
    Turns all = turns();
    all.erase(role_);
    store(all);
}

void Retargeting::resetRestPose() {
    store({});
}

}  // namespace throng
