#pragma once

#include "ui/character/character_page.h"
#include "ui/studio/rows.h"

namespace throng {

/// A humanoid character's muscle limits, in degrees, and sliders that preview them. A slider's `share`
/// runs from -1 at the low limit to 1 at the high one, and is not part of the project.
class MuscleSettings : public throng::CharacterPage {
    Q_OBJECT
    QML_ELEMENT
    /// Rows of `name` and `share`.
    Q_PROPERTY(throng::Rows* groups MEMBER groups_ CONSTANT)
    Q_PROPERTY(QStringList regions READ regions CONSTANT)
    Q_PROPERTY(int region MEMBER region_ NOTIFY changed)
    /// The region's muscles: `muscle`, `name`, `share`, `low`, `high` and `limited`.
    Q_PROPERTY(throng::Rows* muscles MEMBER muscles_ CONSTANT)
    /// Whether a change to one side is made to the other too.
    Q_PROPERTY(bool bothSides MEMBER both_sides_ NOTIFY changed)
    Q_PROPERTY(bool anyLimited MEMBER any_limited_ NOTIFY changed)

public:
    using CharacterPage::CharacterPage;

    static QStringList regions();
    Q_INVOKABLE void chooseRegion(int region);

    Q_INVOKABLE void previewGroup(int group, float share);
    Q_INVOKABLE void previewMuscle(int muscle, float share);
    Q_INVOKABLE void resetPreview();

    /// Part of a gesture. The preview goes to the limit. A range always holds the T-pose.
    Q_INVOKABLE void setLimit(int muscle, bool high, float angle);
    Q_INVOKABLE void resetLimit(int muscle);
    Q_INVOKABLE void resetLimits();

protected:
    void update() override;
    void start_over() override;

private:
    /// The muscle, with its twin if both sides are changed.
    std::vector<int> affected_by(int muscle) const;
    void show_pose(const MuscleLimits& limits);

    Rows* groups_ = new Rows({"name", "share"}, this);
    Rows* muscles_ = new Rows({"muscle", "name", "share", "low", "high", "limited"}, this);
    int region_ = 0;
    bool both_sides_ = true;
    bool any_limited_ = false;
    std::vector<float> shares_ = std::vector<float>(muscles().size());
    std::map<int, float> group_shares_;
    Role touched_ = Role::hips;  ///< The hips have no muscles, and so stand for none.
};

}  // namespace throng
