#pragma once

#include <QStringList>

#include <map>

#include "ui/clip/clip_model.h"
#include "ui/clip/marks.h"
#include "ui/studio/rows.h"

namespace throng {

/// The marks on the selected clip's timeline. One is picked, and edits apply to that one.
/// A lane is a foot as it is seen: under a mirror, the left lane holds the take's right stances.
class ClipMarks : public throng::ClipModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList lanes MEMBER lanes_ NOTIFY lanesChanged)
    /// A `Kind`, or -1 when nothing is picked.
    Q_PROPERTY(int pickedKind READ picked_kind NOTIFY changed)
    Q_PROPERTY(QString pickedName READ picked_name NOTIFY changed)
    Q_PROPERTY(qreal pickedStart READ picked_start NOTIFY changed)
    Q_PROPERTY(qreal pickedEnd READ picked_end NOTIFY changed)
    Q_PROPERTY(qreal pickedValue READ picked_value NOTIFY changed)
    Q_PROPERTY(qreal trimStart MEMBER trim_start_ NOTIFY changed)
    Q_PROPERTY(qreal trimEnd MEMBER trim_end_ NOTIFY changed)

public:
    /// `MarkKind`, then what is only shown.
    enum Kind { Stance, Trim, Tag, Exclusion, Event, SpeedKey, Segment, Glitch };
    Q_ENUM(Kind)
    /// `Grip`.
    enum Part { Start, End, Whole };
    Q_ENUM(Part)

    using ClipModel::ClipModel;

    /// Rows of `start`, `end`, `name`, `value` and `picked`. Overlapping spans are stacked: each is on a
    /// `level` of `levels`.
    Q_INVOKABLE throng::Rows* rows(int kind, int lane);

    Q_INVOKABLE void pick(int kind, int lane, int index);
    Q_INVOKABLE void pickNothing();
    /// The next (1) or the previous (-1), track by track.
    Q_INVOKABLE void pickNext(int step);
    /// Adds a mark and picks it. Only a speed key takes the value.
    Q_INVOKABLE void add(int kind, int lane, qreal time, qreal value);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void rename(const QString& name);
    /// These two are part of a gesture.
    Q_INVOKABLE void move(int part, qreal time);
    Q_INVOKABLE void setValue(qreal value);

    int picked_kind() const { return picked_ ? static_cast<int>(picked_->kind) : -1; }
    QString picked_name() const { return QString::fromStdString(picked_mark_.name); }
    qreal picked_start() const { return picked_mark_.time.start_s; }
    qreal picked_end() const { return picked_mark_.time.end_s; }
    qreal picked_value() const { return picked_mark_.value; }

Q_SIGNALS:
    void changed();
    void lanesChanged();
    /// A tag or an event was added, under a stand-in name.
    void nameWanted();

protected:
    void refresh() override;

private:
    MarkAddress address_of(int kind, int lane, int index) const;
    std::vector<Mark> marks_of(int kind, int lane) const;
    void fill(Rows& rows, int kind, int lane) const;
    void check_pick();
    /// The kind of mark takes the place of %1 in the label.
    void edit_picked(const QString& label, const QString& gesture,
                     const std::function<void(ClipCorrections&, const Take&, MarkAddress)>& change);

    std::map<std::pair<int, int>, Rows*> rows_;
    QStringList lanes_;
    Id shown_;
    std::optional<MarkAddress> picked_;
    Mark picked_mark_;
    std::size_t picked_among_ = 0;  ///< When an undo changes this count, the index names another mark.
    qreal trim_start_ = 0;
    qreal trim_end_ = 0;
};

}  // namespace throng
