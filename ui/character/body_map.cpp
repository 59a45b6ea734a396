#include "ui/character/body_map.h"

#include "engine/bake/bake_character.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

bool is_role(int index) {
    return index >= 0 && index < kRoleCount;
}

struct TreeRow {
    int joint = 0;
    int depth = 0;
};

/// Depth first, which the order of a skeleton need not be.
std::vector<TreeRow> as_tree(const Skeleton& skeleton) {
    std::vector<TreeRow> rows;
    std::vector<TreeRow> waiting{{kNoJoint, -1}};
    while (!waiting.empty()) {
        const TreeRow row = waiting.back();
        waiting.pop_back();
        if (row.joint != kNoJoint) {
            rows.push_back(row);
        }
        for (int child = skeleton.size() - 1; child > row.joint; --child) {
            if (skeleton.parents[child] == row.joint) {
                waiting.push_back({child, row.depth + 1});
            }
        }
    }
    return rows;
}

}  // namespace

void BodyMap::start_over() {
    role_ = -1;
    joint_ = kNoJoint;
}

void BodyMap::update() {
    if (const Source* origin = source()) {
        found_ = origin->data->body;
    } else {
        found_ = {character_rig(project(), *entry())};
        found_.roles = found_.rig.humanoid.value_or(HumanoidMap());
    }
    if (joint_ >= found_.rig.skeleton.size()) {
        joint_ = kNoJoint;
    }
    QStringList warnings;
    for (const std::string& warning : found_.warnings) {
        warnings << to_text(warning);
    }
    warnings_ = warnings.join('\n');
    list_roles();
    list_bones();
    if (character() != nullptr) {
        scene()->set_actors({{.character = *character(), .highlighted_joint = joint_}});
        scene()->set_skeleton_shown(true);
    }
}

void BodyMap::list_roles() {
    const std::map<Role, std::string> chosen = corrections().roles;
    std::vector<QVariantList> rows;
    int filled = 0;
    role_text_.clear();
    role_filled_ = role_corrected_ = false;
    for (int index = 0; index < kRoleCount; ++index) {
        const Role role = role_at(index);
        const RoleInfo& info = role_info(role);
        const int joint = found_.roles[role];
        const QString bone = joint == kNoJoint ? tr("no bone") : to_text(found_.rig.skeleton.names[joint]);
        const Finding finding = joint == kNoJoint ? Missing : chosen.contains(role) ? Corrected : Found;
        rows.push_back({translated(info.label), bone, info.required, static_cast<int>(finding)});
        filled += joint == kNoJoint ? 0 : 1;
        if (index == role_) {
            role_text_ =
                (info.required ? tr("%1: %2") : tr("%1 (optional): %2")).arg(translated(info.label), bone);
            role_filled_ = joint != kNoJoint;
            role_corrected_ = chosen.contains(role);
        }
    }
    roles_->set(std::move(rows));
    corrected_ = !chosen.empty();
    summary_ = humanoid()
                   ? tr("A humanoid with %1 of %2 roles. It can play any humanoid's clips.")
                         .arg(filled)
                         .arg(kRoleCount)
                   : tr("A generic rig: it plays its own clips. With a bone in every required role, it "
                        "becomes a humanoid and can play any humanoid's.");
}

void BodyMap::list_bones() {
    const Skeleton& skeleton = found_.rig.skeleton;
    std::vector<QString> plays(skeleton.size());
    for (int index = 0; index < kRoleCount; ++index) {
        if (const int joint = found_.roles[role_at(index)]; joint != kNoJoint) {
            plays[joint] = translated(role_info(role_at(index)).label);
        }
    }
    const QString wanted = search_.trimmed();
    std::vector<QVariantList> rows;
    joint_row_ = -1;
    for (const auto [joint, depth] : as_tree(skeleton)) {
        const QString name = to_text(skeleton.names[joint]);
        if (name.contains(wanted, Qt::CaseInsensitive) ||
            plays[joint].contains(wanted, Qt::CaseInsensitive)) {
            joint_row_ = joint == joint_ ? static_cast<int>(rows.size()) : joint_row_;
            rows.push_back({joint, name, wanted.isEmpty() ? depth : 0, plays[joint]});
        }
    }
    bones_->set(std::move(rows));
}

void BodyMap::set_search(const QString& search) {
    search_ = search;
    refresh();
}

void BodyMap::selectRole(int role) {
    role_ = is_role(role) ? role : -1;
    joint_ = is_role(role) ? found_.roles[role_at(role)] : kNoJoint;
    refresh();
}

void BodyMap::selectJoint(int joint) {
    joint_ = joint;
    refresh();
}

void BodyMap::assign(int role, int joint) {
    if (!is_role(role) || joint >= found_.rig.skeleton.size()) {
        return;
    }
    const std::string bone = joint < 0 ? std::string() : found_.rig.skeleton.names[joint];
    RigCorrections wanted = corrections();
    // A bone plays one role.
    std::erase_if(wanted.roles, [&](const auto& chosen) { return !bone.empty() && chosen.second == bone; });
    wanted.roles[role_at(role)] = bone;
    role_ = role;
    joint_ = joint;
    correct(wanted);
}

void BodyMap::resetRole(int role) {
    RigCorrections wanted = corrections();
    wanted.roles.erase(role_at(role));
    joint_ = kNoJoint;
    correct(wanted);
}

void BodyMap::resetAll() {
    RigCorrections wanted = corrections();
    wanted.roles.clear();
    joint_ = kNoJoint;
    correct(wanted);
}

}  // namespace throng
