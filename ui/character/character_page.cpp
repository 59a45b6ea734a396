#include "ui/character/character_page.h"

#include "engine/bake/bake_character.h"
#include "engine/workspace/workspace.h"
#include "ui/studio/words.h"

namespace throng {

void CharacterPage::set_active(bool active) {
    if (std::exchange(active_, active) != active) {
        refresh();
        Q_EMIT activeChanged();
    }
}

void CharacterPage::attach() {
    // A correction that was cancelled, or that changed nothing, never arrives.
    connect(studio(), &Studio::pulsed, this, [this] {
        if (pending_ && studio()->workspace().idle()) {
            pending_.reset();
            refresh();
        }
    });
}

void CharacterPage::refresh() {
    const std::optional<CharacterEntry> wearer = active_ ? subject() : std::nullopt;
    if (!wearer) {
        return;
    }
    if (std::exchange(shown_, studio()->selected()) != studio()->selected()) {
        recipe_.reset();
        character_.reset();
        pending_.reset();
        scene_->set_actors({});
        start_over();
    }
    const Source* origin = source();
    if (origin != nullptr && pending_ == origin->rig_corrections) {
        pending_.reset();
    }
    title_ = to_text(wearer->name);
    humanoid_ = origin == nullptr || origin->data->body.rig.humanoid.has_value();
    is_character_ = entry() != nullptr;
    correctable_ = origin != nullptr && !origin->built_in();
    bake(*wearer);
    if (character_) {
        character_->name = wearer->name;
        character_->retarget = wearer->retarget;
    }
    update();
    Q_EMIT changed();
}

void CharacterPage::bake(const CharacterEntry& entry) {
    Recipe recipe{entry, project().sources, character_rig(project(), entry)};
    recipe.entry.name.clear();
    recipe.entry.retarget = {};
    if (recipe_ == recipe) {
        return;
    }
    recipe_ = std::move(recipe);
    const RigCorrections under = source() != nullptr ? source()->rig_corrections : RigCorrections{};
    background_.drop_waiting();
    background_.run([copy = project(), entry] { return bake_character(copy, entry); },
                    [this, id = shown_, under](const Character& baked) {
                        if (id == shown_) {
                            character_ = baked;
                            baked_corrections_ = under;
                            refresh();
                        }
                    });
}

RigCorrections CharacterPage::corrections() const {
    const Source* origin = source();
    return pending_.value_or(origin != nullptr ? origin->rig_corrections : RigCorrections{});
}

void CharacterPage::correct(const RigCorrections& corrections) {
    const Source* origin = source();
    if (origin != nullptr && correctable_ && corrections != this->corrections()) {
        pending_ = corrections;
        studio()->workspace().correct_rig(origin->id, corrections);
    }
    refresh();
}

}  // namespace throng
