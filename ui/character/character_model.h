#pragma once

#include <optional>

#include "engine/document/project.h"
#include "ui/studio/view_model.h"

namespace throng {

/// The base of the character editor's view models. Their subject is the selected character, or else the
/// skeleton of the selected source or clip.
class CharacterModel : public throng::ViewModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using ViewModel::ViewModel;

protected:
    /// Null unless a character is selected.
    const CharacterEntry* entry() const;
    /// Null for the mannequin, and where there is no subject.
    const Source* source() const;
    /// The character, or else one that stands in for the skeleton.
    std::optional<CharacterEntry> subject() const;

    /// Does nothing unless a character is selected.
    void edit_entry(const QString& label, const std::function<void(CharacterEntry&)>& change,
                    const QString& gesture = {});
};

}  // namespace throng
