#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>

#include "ui/character/character_page.h"
#include "ui/character/comparison.h"

namespace throng {

/// Plays a clip on its own body and on the subject, and adjusts the subject's rest pose and arm spacing.
/// For a bare skeleton, its clip plays on the mannequin. Angles are in degrees.
class Retargeting : public throng::CharacterPage {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList clips MEMBER clip_names_ NOTIFY clipsChanged)
    Q_PROPERTY(int clipIndex MEMBER clip_index_ NOTIFY changed)
    Q_PROPERTY(bool playing MEMBER playing_ NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(float progress MEMBER progress_ NOTIFY progressChanged)
    /// Shows the T-poses in place of the clip.
    Q_PROPERTY(bool restPoseShown MEMBER rest_pose_shown_ NOTIFY changed)
    Q_PROPERTY(float armSpacing MEMBER arm_spacing_ NOTIFY changed)
    /// The roles that the subject has.
    Q_PROPERTY(QStringList roles MEMBER role_names_ NOTIFY rolesChanged)
    Q_PROPERTY(int roleIndex MEMBER role_index_ NOTIFY changed)
    Q_PROPERTY(bool roleIsArm MEMBER role_is_arm_ NOTIFY changed)
    Q_PROPERTY(bool roleHasTwin MEMBER role_has_twin_ NOTIFY changed)
    /// The role's turn about the sideways, upright and forward axes.
    Q_PROPERTY(QList<qreal> turn MEMBER turn_ NOTIFY changed)
    Q_PROPERTY(bool restPoseAdjusted MEMBER rest_pose_adjusted_ NOTIFY changed)

public:
    using CharacterPage::CharacterPage;

    Q_INVOKABLE void chooseClip(int index);
    Q_INVOKABLE void play(bool playing);
    Q_INVOKABLE void seek(float progress);
    Q_INVOKABLE void showRestPose(bool shown);
    /// Part of a gesture.
    Q_INVOKABLE void setArmSpacing(float angle);

    Q_INVOKABLE void chooseRole(int index);
    /// Only the preview follows, until `finishTurn` makes one undo step of it.
    Q_INVOKABLE void setTurn(int axis, float angle);
    Q_INVOKABLE void finishTurn();
    /// Gives the other side the mirror image of the role's turn.
    Q_INVOKABLE void mirrorTurn();
    Q_INVOKABLE void resetTurn();
    Q_INVOKABLE void resetRestPose();

Q_SIGNALS:
    void clipsChanged();
    void rolesChanged();
    void progressChanged();

protected:
    void update() override;
    void start_over() override;
    void timerEvent(QTimerEvent* event) override;

private:
    using Turns = std::map<Role, Vec3>;

    void list_clips(const CharacterEntry& wearer);
    void list_roles();
    void set_stage();
    void show_frame();
    /// With the one that is being dragged.
    Turns turns() const;
    void store(const Turns& turns);

    QStringList clip_names_;
    std::vector<Id> clip_ids_;
    Id clip_;
    int clip_index_ = -1;
    std::optional<std::pair<ClipEntry, std::vector<Source>>> requested_;
    std::optional<Footage> footage_;
    std::optional<Comparison> comparison_;

    bool playing_ = true;
    bool rest_pose_shown_ = false;
    float progress_ = 0;
    QBasicTimer ticker_;
    QElapsedTimer clock_;

    float arm_spacing_ = 0;
    QStringList role_names_;
    std::vector<Role> listed_roles_;
    Role role_ = Role::left_upper_arm;
    int role_index_ = -1;
    bool role_is_arm_ = false;
    bool role_has_twin_ = false;
    QList<qreal> turn_{0, 0, 0};
    std::optional<Vec3> dragged_turn_;
    bool rest_pose_adjusted_ = false;
    Background filming_;
};

}  // namespace throng
