#pragma once

#include "ui/character/character_page.h"
#include "ui/studio/rows.h"

namespace throng {

/// Which bone plays which role, and the user's corrections of that. Roles and bones are indices; -1 is none.
class BodyMap : public throng::CharacterPage {
    Q_OBJECT
    QML_ELEMENT
    /// A row for each role: `name`, `bone`, `needed` and `finding`.
    Q_PROPERTY(throng::Rows* roles MEMBER roles_ CONSTANT)
    /// The bones that match `search`, as a tree: `joint`, `name`, `depth` and `plays`.
    Q_PROPERTY(throng::Rows* bones MEMBER bones_ CONSTANT)
    Q_PROPERTY(QString search READ search WRITE set_search NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary_ NOTIFY changed)
    Q_PROPERTY(QString warnings MEMBER warnings_ NOTIFY changed)
    Q_PROPERTY(bool corrected MEMBER corrected_ NOTIFY changed)
    Q_PROPERTY(int role MEMBER role_ NOTIFY changed)
    Q_PROPERTY(QString roleText MEMBER role_text_ NOTIFY changed)
    Q_PROPERTY(bool roleFilled MEMBER role_filled_ NOTIFY changed)
    Q_PROPERTY(bool roleCorrected MEMBER role_corrected_ NOTIFY changed)
    Q_PROPERTY(int joint MEMBER joint_ NOTIFY changed)
    /// The row of `bones` that shows `joint`.
    Q_PROPERTY(int jointRow MEMBER joint_row_ NOTIFY changed)

public:
    enum Finding { Missing, Found, Corrected };
    Q_ENUM(Finding)

    using CharacterPage::CharacterPage;

    QString search() const { return search_; }
    void set_search(const QString& search);

    /// Also selects the bone that plays it.
    Q_INVOKABLE void selectRole(int role);
    Q_INVOKABLE void selectJoint(int joint);
    /// -1 for `joint` leaves the role without a bone.
    Q_INVOKABLE void assign(int role, int joint);
    Q_INVOKABLE void resetRole(int role);
    Q_INVOKABLE void resetAll();

protected:
    void update() override;
    void start_over() override;

private:
    void list_roles();
    void list_bones();

    FoundRig found_;
    Rows* roles_ = new Rows({"name", "bone", "needed", "finding"}, this);
    Rows* bones_ = new Rows({"joint", "name", "depth", "plays"}, this);
    QString search_;
    QString summary_;
    QString warnings_;
    bool corrected_ = false;
    int role_ = -1;
    QString role_text_;
    bool role_filled_ = false;
    bool role_corrected_ = false;
    int joint_ = kNoJoint;
    int joint_row_ = -1;
};

}  // namespace throng
