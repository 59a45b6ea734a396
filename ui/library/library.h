#pragma once

#include <QColor>
#include <QTimer>

#include <map>

#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

struct ClipEntry;
class ClipSlides;
class Thumbnails;

/// The library's list: a heading for each group, and under it the items that the search lets through.
class Library : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::Rows* rows MEMBER rows_ CONSTANT)
    Q_PROPERTY(QString search MEMBER search_ NOTIFY viewChanged)
    Q_PROPERTY(int order MEMBER order_ NOTIFY viewChanged)
    Q_PROPERTY(QStringList orders READ orders CONSTANT)
    Q_PROPERTY(QColor bodyColor MEMBER body_color_ NOTIFY viewChanged)
    Q_PROPERTY(QColor leftColor MEMBER left_color_ NOTIFY viewChanged)
    Q_PROPERTY(QColor rightColor MEMBER right_color_ NOTIFY viewChanged)
    Q_PROPERTY(bool hasOwnClips MEMBER has_own_clips_ NOTIFY changed)
    /// The row of the one selected item, or -1.
    Q_PROPERTY(int currentRow MEMBER current_row_ NOTIFY currentRowChanged)

public:
    enum Order { ByName, BySpeed, ByTurn, BySlide };
    Q_ENUM(Order)
    enum Kind { HeadingRow, ClipRow, CharacterRow, PropRow, StyleRow };
    Q_ENUM(Kind)

    explicit Library(QObject* parent = nullptr);
    ~Library() override;

    static QStringList orders() {
        return {tr("By name"), tr("By speed"), tr("By turn"), tr("By foot slide")};
    }

    /// Folds a heading's group, or selects an item: Ctrl adds or removes it, and Shift takes a range.
    Q_INVOKABLE void click(int row, int modifiers);
    /// Selects the next item down (1) or up (-1), and unfolds a group on the way.
    Q_INVOKABLE void moveSelection(int step);
    Q_INVOKABLE void selectAllClips();
    /// Puts a character in or out of the crowd, or a clip in or out of locomotion.
    Q_INVOKABLE void toggleUse(int row);
    Q_INVOKABLE void restoreBuiltInClips();
    /// The ids of the clips that a drag from this row carries: all the selected ones, if it is among them.
    /// A prop carries itself.
    Q_INVOKABLE QVariantList carriedFrom(int row) const;

Q_SIGNALS:
    void viewChanged();
    void changed();
    void currentRowChanged();

protected:
    void refresh() override;

private:
    struct Line {
        Kind kind = HeadingRow;
        Id id;
        QString name;
        QString detail;
        bool used = false;  ///< By the crowd; for a heading, unfolded.
        QString reason;     ///< Why it is not used.
        QVariant picture;
        float rank = 0;  ///< In the chosen order.
    };

    bool matches(const QString& text) const;
    /// The measure by which a clip is sorted, and its words.
    std::pair<float, QString> sorted_measure(const ClipEntry& clip);
    std::vector<Line> character_lines();
    std::vector<Line> prop_lines();
    void add_clip_groups();
    void add_group(const QString& title, std::vector<Line> lines, bool unfolded_at_first);
    void publish();

    Rows* rows_ = new Rows({"kind", "name", "detail", "used", "reason", "picture", "selected"}, this);
    std::vector<Line> lines_;
    std::map<QString, bool> unfolded_;  ///< Only the groups that the user has clicked.
    Id anchor_;                         ///< Where a range starts.
    QString search_;
    int order_ = ByName;
    QColor body_color_;
    QColor left_color_;
    QColor right_color_;
    bool has_own_clips_ = false;
    int current_row_ = -1;
    QTimer repaint_;
    std::unique_ptr<Thumbnails> thumbnails_;
    std::unique_ptr<ClipSlides> slides_;
};

}  // namespace throng
