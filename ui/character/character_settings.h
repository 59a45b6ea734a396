#pragma once

#include <QVector3D>

#include "ui/character/character_model.h"
#include "ui/studio/rows.h"

namespace throng {

/// The selected character's name, size, parts and props.
class CharacterSettings : public throng::CharacterModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isCharacter MEMBER is_character_ NOTIFY changed)
    Q_PROPERTY(QString name MEMBER name_ NOTIFY changed)
    Q_PROPERTY(bool inCrowd MEMBER in_crowd_ NOTIFY changed)
    /// Rows of `name` and `words`.
    Q_PROPERTY(throng::Rows* facts MEMBER facts_ CONSTANT)
    /// Empty unless importing changed the size.
    Q_PROPERTY(QString sizeNote MEMBER size_note_ NOTIFY changed)
    Q_PROPERTY(bool keepsOriginalSize MEMBER keeps_original_size_ NOTIFY changed)
    /// Rows of `name` and `rule`: 0 shown, 1 hidden, 2 at random.
    Q_PROPERTY(throng::Rows* parts MEMBER parts_ CONSTANT)
    /// The project's props.
    Q_PROPERTY(QStringList props MEMBER prop_names_ NOTIFY choicesChanged)
    Q_PROPERTY(QStringList bones MEMBER bone_labels_ NOTIFY choicesChanged)
    /// Rows of `name`, `bone`, `offset` (centimetres), `angles` (degrees) and `size` (per cent).
    Q_PROPERTY(throng::Rows* attachments MEMBER attachments_ CONSTANT)

public:
    using CharacterModel::CharacterModel;

    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void setInCrowd(bool in_crowd);
    Q_INVOKABLE void keepOriginalSize(bool keep);
    Q_INVOKABLE void setPartRule(int part, int rule);

    /// To the right hand, where there is one.
    Q_INVOKABLE void attachProp(int prop);
    Q_INVOKABLE void detach(int attachment);
    Q_INVOKABLE void setBone(int attachment, int bone);
    /// Each of these is part of a gesture.
    Q_INVOKABLE void setOffset(int attachment, int axis, float centimetres);
    Q_INVOKABLE void setAngle(int attachment, int axis, float angle);
    Q_INVOKABLE void setSize(int attachment, float per_cent);

Q_SIGNALS:
    void changed();
    void choicesChanged();

protected:
    void refresh() override;

private:
    void describe();
    void list_parts_and_props(const CharacterEntry& character);
    void list_choices();
    QVector3D angles_of(const Attachment& attachment) const;
    void edit_attachment(int index, const QString& label, const std::function<void(Attachment&)>& change,
                         const QString& gesture = {});

    Rig rig_;
    bool is_character_ = false;
    QString name_;
    bool in_crowd_ = false;
    Rows* facts_ = new Rows({"name", "words"}, this);
    QString size_note_;
    bool keeps_original_size_ = false;
    std::vector<std::string> part_names_;
    Rows* parts_ = new Rows({"name", "rule"}, this);
    std::vector<Id> prop_ids_;
    QStringList prop_names_;
    QStringList bone_labels_;
    Rows* attachments_ = new Rows({"name", "bone", "offset", "angles", "size"}, this);
    QVector3D typed_angles_;  ///< A rotation has several sets of angles; this is the one the user gave.
};

}  // namespace throng
