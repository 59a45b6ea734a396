#include "ui/character/muscle_settings.h"

#include "ui/studio/words.h"

namespace throng {
namespace {

struct Region {
    const char* name;
    Role first;
    Role last;
};

constexpr std::array<Region, 6> kRegions{{
    {QT_TRANSLATE_NOOP("throng::MuscleSettings", "Body"), Role::hips, Role::upper_chest},
    {QT_TRANSLATE_NOOP("throng::MuscleSettings", "Head"), Role::neck, Role::head},
    {QT_TRANSLATE_NOOP("throng::MuscleSettings", "Left arm"), Role::left_shoulder, Role::left_hand},
    {QT_TRANSLATE_NOOP("throng::MuscleSettings", "Right arm"), Role::right_shoulder, Role::right_hand},
    {QT_TRANSLATE_NOOP("throng::MuscleSettings", "Left leg"), Role::left_upper_leg, Role::left_toes},
    {QT_TRANSLATE_NOOP("throng::MuscleSettings", "Right leg"), Role::right_upper_leg, Role::right_toes},
}};

QStringList group_names() {
    QStringList names;
    for (const Muscle& muscle : muscles()) {
        names << translated(muscle.group);
    }
    names.removeDuplicates();
    return names;
}

MuscleRange range_of(const Muscle& muscle, const MuscleLimits& limits) {
    const auto found = limits.find(muscle.key);
    return found == limits.end() ? muscle.range : found->second;
}

/// What follows the role in a key: "bend".
std::string_view action_of(const Muscle& muscle) {
    const std::string_view key = muscle.key;
    return key.substr(key.find('.') + 1);
}

}  // namespace

QStringList MuscleSettings::regions() {
    QStringList names;
    for (const Region& region : kRegions) {
        names << MuscleSettings::tr(region.name);
    }
    return names;
}

void MuscleSettings::start_over() {
    std::fill(shares_.begin(), shares_.end(), 0.0F);
    group_shares_.clear();
    touched_ = Role::hips;
}

void MuscleSettings::update() {
    const MuscleLimits limits = entry() != nullptr ? entry()->retarget.muscle_limits : MuscleLimits{};
    any_limited_ = !limits.empty();
    std::vector<QVariantList> groups;
    for (const QString& name : group_names()) {
        const float share = group_shares_[static_cast<int>(groups.size())];
        groups.push_back({name, share});
    }
    groups_->set(std::move(groups));

    std::vector<QVariantList> rows;
    for (int index = 0; index < std::ssize(muscles()); ++index) {
        const Muscle& muscle = muscles()[index];
        const bool lacking = source() != nullptr && !source()->data->body.roles.has(muscle.role);
        if (!lacking && muscle.role >= kRegions[region_].first && muscle.role <= kRegions[region_].last) {
            const MuscleRange range = range_of(muscle, limits);
            rows.push_back({index, translated(muscle.label), shares_[index], qRound(degrees(range.low)),
                            qRound(degrees(range.high)), limits.contains(muscle.key)});
        }
    }
    muscles_->set(std::move(rows));
    show_pose(limits);
}

void MuscleSettings::show_pose(const MuscleLimits& limits) {
    if (character() == nullptr) {
        return;
    }
    PreviewActor actor{*character()};
    const Rig& rig = actor.character.rig;
    if (rig.humanoid) {
        actor.highlighted_joint = touched_ == Role::hips ? kNoJoint : (*rig.humanoid)[touched_];
        const Rig standard = standard_rig_like(rig);
        actor.pose.resize(rig.skeleton.size());
        Retargeter(standard, rig)
            .apply(model_pose(standard.skeleton, pose_from_muscles(standard, limits, shares_)), actor.pose);
        model_to_local(rig.skeleton, actor.pose, actor.pose);
    }
    scene()->set_actors({std::move(actor)});
}

std::vector<int> MuscleSettings::affected_by(int muscle) const {
    std::vector<int> affected;
    if (muscle < 0 || muscle >= std::ssize(muscles())) {
        return affected;
    }
    const Muscle& chosen = muscles()[muscle];
    for (int index = 0; index < std::ssize(muscles()); ++index) {
        const Muscle& other = muscles()[index];
        const bool twin =
            other.role == role_info(chosen.role).opposite && action_of(other) == action_of(chosen);
        if (index == muscle || (both_sides_ && twin)) {
            affected.push_back(index);
        }
    }
    return affected;
}

void MuscleSettings::chooseRegion(int region) {
    region_ = std::clamp(region, 0, static_cast<int>(kRegions.size()) - 1);
    refresh();
}

void MuscleSettings::previewGroup(int group, float share) {
    const QString name = group_names().value(group);
    for (std::size_t index = 0; index < shares_.size(); ++index) {
        if (name == translated(muscles()[index].group)) {
            shares_[index] = share;
        }
    }
    group_shares_[group] = share;
    touched_ = Role::hips;
    refresh();
}

void MuscleSettings::previewMuscle(int muscle, float share) {
    for (const int index : affected_by(muscle)) {
        shares_[index] = share;
        touched_ = muscles()[muscle].role;
    }
    refresh();
}

void MuscleSettings::resetPreview() {
    start_over();
    refresh();
}

void MuscleSettings::setLimit(int muscle, bool high, float angle) {
    const auto change = [&](CharacterEntry& edited) {
        for (const int index : affected_by(muscle)) {
            MuscleRange range = range_of(muscles()[index], edited.retarget.muscle_limits);
            (high ? range.high : range.low) =
                high ? std::clamp(radians(angle), 0.0F, kPi) : std::clamp(radians(angle), -kPi, 0.0F);
            edited.retarget.muscle_limits[muscles()[index].key] = range;
        }
    };
    edit_entry(tr("Change muscle limit"), change, "muscle limit");
    previewMuscle(muscle, high ? 1 : -1);
}

void MuscleSettings::resetLimit(int muscle) {
    edit_entry(tr("Reset muscle limit"), [&](CharacterEntry& edited) {
        for (const int index : affected_by(muscle)) {
            edited.retarget.muscle_limits.erase(muscles()[index].key);
        }
    });
}

void MuscleSettings::resetLimits() {
    edit_entry(tr("Reset muscle limits"),
               [](CharacterEntry& edited) { edited.retarget.muscle_limits.clear(); });
}

}  // namespace throng
