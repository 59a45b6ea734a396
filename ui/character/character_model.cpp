#include "ui/character/character_model.h"

namespace throng {

const CharacterEntry* CharacterModel::entry() const {
    return studio() == nullptr ? nullptr : find_by_id(project().characters, studio()->selected());
}

const Source* CharacterModel::source() const {
    if (studio() == nullptr) {
        return nullptr;
    }
    Id id = studio()->selected();
    if (const CharacterEntry* character = entry()) {
        id = character->source;
    } else if (const ClipEntry* clip = find_by_id(project().clips, id)) {
        id = clip->source;
    }
    const Source* found = find_by_id(project().sources, id);
    return found != nullptr && !found->data->is_prop() ? found : nullptr;
}

std::optional<CharacterEntry> CharacterModel::subject() const {
    if (const CharacterEntry* character = entry()) {
        return *character;
    }
    if (const Source* skeleton = source()) {
        return CharacterEntry{.source = skeleton->id, .name = skeleton->data->asset->name};
    }
    return std::nullopt;
}

void CharacterModel::edit_entry(const QString& label, const std::function<void(CharacterEntry&)>& change,
                                const QString& gesture) {
    if (const CharacterEntry* character = entry()) {
        studio()->edit(
            label, [&, id = character->id](Project& edited) { change(*find_by_id(edited.characters, id)); },
            gesture);
    }
}

}  // namespace throng
