#pragma once

#include "ui/character/character_model.h"
#include "ui/studio/background.h"
#include "ui/viewport/preview_scene.h"

namespace throng {

/// The base of the editor's pages. Each has a preview of the subject, and rests while it is not `active`.
class CharacterPage : public throng::CharacterModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool active READ active WRITE set_active NOTIFY activeChanged)
    Q_PROPERTY(throng::PreviewScene* scene READ scene CONSTANT)
    Q_PROPERTY(QString title MEMBER title_ NOTIFY changed)
    Q_PROPERTY(bool humanoid MEMBER humanoid_ NOTIFY changed)
    /// False for a bare skeleton, which has no settings of its own.
    Q_PROPERTY(bool isCharacter MEMBER is_character_ NOTIFY changed)
    /// False for the built-in skeleton.
    Q_PROPERTY(bool correctable MEMBER correctable_ NOTIFY changed)

public:
    using CharacterModel::CharacterModel;

    bool active() const { return active_; }
    void set_active(bool active);
    PreviewScene* scene() const { return scene_; }

Q_SIGNALS:
    void activeChanged();
    void changed();

protected:
    void attach() override;
    void refresh() final;
    /// Brings the page up to date. There is a subject.
    virtual void update() = 0;
    /// Called before `update` when another subject is selected.
    virtual void start_over() {}

    /// The subject's body, which is made in the background. Null until the first is ready.
    const Character* character() const { return character_ ? &*character_ : nullptr; }
    /// The corrections under which that body was made.
    const RigCorrections& baked_corrections() const { return baked_corrections_; }
    bool humanoid() const { return humanoid_; }
    /// The source's, with those that are still being analysed.
    RigCorrections corrections() const;
    /// One undo step, taken when the analysis is done.
    void correct(const RigCorrections& corrections);

private:
    /// All that the body depends on.
    struct Recipe {
        CharacterEntry entry;
        std::vector<Source> sources;
        Rig rig;
        bool operator==(const Recipe&) const = default;
    };

    void bake(const CharacterEntry& entry);

    PreviewScene* scene_ = new PreviewScene(this);
    bool active_ = false;
    QString title_;
    bool humanoid_ = false;
    bool is_character_ = false;
    bool correctable_ = false;
    Id shown_;
    std::optional<Recipe> recipe_;
    std::optional<Character> character_;
    RigCorrections baked_corrections_;
    std::optional<RigCorrections> pending_;
    Background background_;
};

}  // namespace throng
