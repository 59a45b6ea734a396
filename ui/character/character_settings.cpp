#include "ui/character/character_settings.h"

#include <QFileInfo>
#include <QQuaternion>

#include "engine/animation/parts.h"
#include "engine/bake/bake_character.h"
#include "ui/studio/words.h"

namespace throng {
namespace {

Vec3 rotation_of(QVector3D angles) {
    const QQuaternion turn = QQuaternion::fromEulerAngles(angles);
    return to_rotation_vector({turn.x(), turn.y(), turn.z(), turn.scalar()});
}

QString metres_text(float metres) {
    return CharacterSettings::tr("%1 m").arg(metres, 0, 'f', 2);
}

std::size_t triangles_of(const Model& model) {
    std::size_t triangles = 0;
    for (const Mesh& mesh : model.meshes) {
        triangles += mesh.levels.front().size() / 3;
    }
    return triangles;
}

}  // namespace

void CharacterSettings::refresh() {
    const std::optional<CharacterEntry> character = subject();
    if (!character) {
        return;
    }
    rig_ = character_rig(project(), *character);
    is_character_ = entry() != nullptr;
    name_ = to_text(character->name);
    in_crowd_ = character->in_crowd;
    keeps_original_size_ = character->keep_original_size;
    describe();
    list_choices();
    list_parts_and_props(*character);
    Q_EMIT changed();
}

void CharacterSettings::describe() {
    std::vector<QVariantList> facts{{tr("Rig"), (rig_.humanoid ? tr("Humanoid, %1") : tr("Generic, %1"))
                                                    .arg(tr("%n bone(s)", nullptr, rig_.skeleton.size()))},
                                    {tr("Height"), metres_text(rig_.height_m)}};
    size_note_.clear();
    const Source* origin = source();
    const bool has_mesh = origin != nullptr && origin->data->has_mesh();
    facts.push_back({tr("Body"), has_mesh ? tr("%Ln triangle(s)", nullptr,
                                               static_cast<int>(triangles_of(origin->data->asset->model)))
                                          : tr("Built-in mannequin")});
    if (origin != nullptr && !origin->built_in()) {
        facts.push_back({tr("File"), QFileInfo(to_text(origin->path)).fileName()});
        const float height_m = origin->data->body.rig.height_m;
        if (const float factor = origin->data->normalisation.resized_by; factor != 1) {
            size_note_ = tr("It is %1 tall in its file, which seemed unlikely, so importing made it %2.")
                             .arg(metres_text(height_m / factor), metres_text(height_m));
        }
    }
    facts_->set(std::move(facts));
}

void CharacterSettings::list_choices() {
    QStringList props;
    prop_ids_.clear();
    for (const Source& prop : project().sources) {
        if (prop.data->is_prop()) {
            props << to_text(prop.data->asset->name);
            prop_ids_.push_back(prop.id);
        }
    }
    QStringList bones;
    for (const std::string& bone : rig_.skeleton.names) {
        bones << to_text(bone);
    }
    for (int index = 0; index < kRoleCount && rig_.humanoid; ++index) {
        const RoleInfo& info = role_info(role_at(index));
        if (const int joint = (*rig_.humanoid)[role_at(index)]; joint != kNoJoint) {
            const QString label = translated(info.label);
            bones[joint] = bones[joint] == info.name ? label : tr("%1 (%2)").arg(label, bones[joint]);
        }
    }
    if (props != prop_names_ || bones != bone_labels_) {
        prop_names_ = props;
        bone_labels_ = bones;
        Q_EMIT choicesChanged();
    }
}

void CharacterSettings::list_parts_and_props(const CharacterEntry& character) {
    part_names_.clear();
    if (const Source* origin = source()) {
        for (const Part& part : list_parts(origin->data->asset->model)) {
            part_names_.push_back(part.name);
        }
    }
    std::vector<QVariantList> attachments;
    for (const Attachment& attachment : character.attachments) {
        const Source* prop = find_by_id(project().sources, attachment.prop);
        const std::string name = prop != nullptr ? prop->data->asset->name : std::string();
        if (std::find(part_names_.begin(), part_names_.end(), name) == part_names_.end()) {
            part_names_.push_back(name);
        }
        const Vec3 offset = attachment.offset * 100;
        attachments.push_back({to_text(name), rig_.skeleton.find(attachment.joint),
                               QVector3D(offset.x, offset.y, offset.z), angles_of(attachment),
                               attachment.scale * 100});
    }
    attachments_->set(std::move(attachments));

    std::vector<QVariantList> parts;
    for (const std::string& name : part_names_) {
        const auto rule = character.parts.find(name);
        parts.push_back({to_text(name),
                         static_cast<int>(rule == character.parts.end() ? PartRule::shown : rule->second)});
    }
    parts_->set(std::move(parts));
}

QVector3D CharacterSettings::angles_of(const Attachment& attachment) const {
    if (rotation_of(typed_angles_) == attachment.rotation) {
        return typed_angles_;
    }
    const Quat turn = from_rotation_vector(attachment.rotation);
    return QQuaternion(turn.w, turn.x, turn.y, turn.z).toEulerAngles();
}

void CharacterSettings::rename(const QString& name) {
    if (!name.trimmed().isEmpty()) {
        edit_entry(tr("Rename character"),
                   [&](CharacterEntry& edited) { edited.name = name.trimmed().toStdString(); });
    }
}

void CharacterSettings::setInCrowd(bool in_crowd) {
    edit_entry(in_crowd ? tr("Put in the crowd") : tr("Take out of the crowd"),
               [&](CharacterEntry& edited) { edited.in_crowd = in_crowd; });
}

void CharacterSettings::keepOriginalSize(bool keep) {
    edit_entry(tr("Change size"), [&](CharacterEntry& edited) { edited.keep_original_size = keep; });
}

void CharacterSettings::setPartRule(int part, int rule) {
    if (part < 0 || part >= std::ssize(part_names_)) {
        return;
    }
    edit_entry(tr("Change part"), [&](CharacterEntry& edited) {
        edited.parts.erase(part_names_[part]);
        if (const auto wanted = static_cast<PartRule>(rule); wanted != PartRule::shown) {
            edited.parts[part_names_[part]] = wanted;
        }
    });
}

void CharacterSettings::attachProp(int prop) {
    if (prop < 0 || prop >= std::ssize(prop_ids_)) {
        return;
    }
    const int joint = rig_.humanoid ? (*rig_.humanoid)[Role::right_hand] : rig_.pelvis;
    edit_entry(tr("Attach prop"), [&](CharacterEntry& edited) {
        edited.attachments.push_back({prop_ids_[prop], rig_.skeleton.names[joint]});
    });
}

void CharacterSettings::detach(int attachment) {
    edit_entry(tr("Detach prop"), [&](CharacterEntry& edited) {
        if (attachment >= 0 && attachment < std::ssize(edited.attachments)) {
            edited.attachments.erase(edited.attachments.begin() + attachment);
        }
    });
}

void CharacterSettings::edit_attachment(int index, const QString& label,
                                        const std::function<void(Attachment&)>& change,
                                        const QString& gesture) {
    if (entry() != nullptr && index >= 0 && index < std::ssize(entry()->attachments)) {
        edit_entry(
            label, [&](CharacterEntry& edited) { change(edited.attachments[index]); }, gesture);
    }
}

void CharacterSettings::setBone(int attachment, int bone) {
    if (bone >= 0 && bone < rig_.skeleton.size()) {
        edit_attachment(attachment, tr("Move prop"),
                        [&](Attachment& edited) { edited.joint = rig_.skeleton.names[bone]; });
    }
}

void CharacterSettings::setOffset(int attachment, int axis, float centimetres) {
    const auto change = [&](Attachment& edited) {
        (axis == 0 ? edited.offset.x : axis == 1 ? edited.offset.y : edited.offset.z) = centimetres / 100;
    };
    edit_attachment(attachment, tr("Move prop"), change, "prop offset");
}

void CharacterSettings::setAngle(int attachment, int axis, float angle) {
    const auto change = [&](Attachment& edited) {
        typed_angles_ = angles_of(edited);
        typed_angles_[std::clamp(axis, 0, 2)] = angle;
        edited.rotation = rotation_of(typed_angles_);
    };
    edit_attachment(attachment, tr("Turn prop"), change, "prop rotation");
}

void CharacterSettings::setSize(int attachment, float per_cent) {
    edit_attachment(
        attachment, tr("Scale prop"), [&](Attachment& edited) { edited.scale = per_cent / 100; },
        "prop scale");
}

}  // namespace throng
