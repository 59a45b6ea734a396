#pragma once

#include <QPointF>

#include <set>

#include "ui/graph/graph_painter.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"

namespace throng {

/// Which part of `Project::graph` is open, what is selected in it, and the commands on that.
/// Each command is one undo step. Points are the scene's.
class GraphEditor : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    /// Whether the graph animates the crowd, and not motion matching.
    Q_PROPERTY(bool animates READ animates WRITE set_animates NOTIFY changed)
    /// Whether the editor shows. It follows `animates` when that changes.
    Q_PROPERTY(bool shown READ shown WRITE set_shown NOTIFY changed)
    /// The breadcrumb: `item` and `title`, from the root down.
    Q_PROPERTY(throng::Rows* path MEMBER path_ CONSTANT)
    Q_PROPERTY(bool nested MEMBER nested_ NOTIFY changed)
    /// The blend space that is open in place of a graph, or 0.
    Q_PROPERTY(int openSpace MEMBER open_space_ NOTIFY changed)
    Q_PROPERTY(bool hasSpace READ has_space NOTIFY changed)
    /// Whether the open graph has nothing but what it came with.
    Q_PROPERTY(bool bare MEMBER bare_ NOTIFY changed)
    Q_PROPERTY(int selectedCount READ selected_count NOTIFY changed)
    /// What the inspector shows: the one selected node, transition or parameter, or the open blend space.
    Q_PROPERTY(int subject MEMBER subject_ NOTIFY changed)
    Q_PROPERTY(SubjectKind subjectKind MEMBER subject_kind_ NOTIFY changed)
    Q_PROPERTY(bool canOpen MEMBER can_open_ NOTIFY changed)
    Q_PROPERTY(bool canBeDefault MEMBER can_be_default_ NOTIFY changed)
    /// What `search` found: `label`, `category` and `help`.
    Q_PROPERTY(throng::Rows* offers MEMBER offer_rows_ CONSTANT)

public:
    enum SubjectKind { NoSubject, NodeSubject, TransitionSubject, ParameterSubject };
    Q_ENUM(SubjectKind)

    using ViewModel::ViewModel;

    bool animates() const { return animates_; }
    void set_animates(bool animates);
    bool shown() const { return shown_; }
    void set_shown(bool shown);

    Id container() const { return container_; }
    const GraphScene& scene() const { return scene_; }
    /// What the selected agent does, or else the first one. Parameters are in it too.
    const std::map<Id, LiveMark>& live() const { return live_; }

    Q_INVOKABLE void open(int node);
    Q_INVOKABLE void goUp();
    bool has_space() const { return static_cast<bool>(last_space_); }
    /// Opens the selected blend space, or else the last one that was open, or the first.
    Q_INVOKABLE void openBlendSpace();
    /// Shows the editor, opens the graph that holds a node or a link, and selects it.
    Q_INVOKABLE void reveal(int item);

    const std::set<Id>& selection() const { return selection_; }
    int selected_count() const { return static_cast<int>(selection_.size()); }
    void select(std::set<Id> items);
    /// 0 selects nothing.
    Q_INVOKABLE void selectItem(int item);
    Q_INVOKABLE void selectAll();

    /// Lists the types that can go in the open graph, and given some words also clips and parameters.
    Q_INVOKABLE void search(const QString& words);
    Q_INVOKABLE void addOffer(int row, QPointF place);
    /// Takes clips, or one parameter. `target` is the node or the link that they were dropped on, if any.
    void drop(std::vector<Id> items, Id target, QPointF place);

    Q_INVOKABLE void remove();
    Q_INVOKABLE void copy();
    Q_INVOKABLE void cut();
    Q_INVOKABLE void paste(QPointF place);
    Q_INVOKABLE void duplicate();
    /// Round the selected nodes, or with none at the place.
    Q_INVOKABLE void addComment(QPointF place);
    Q_INVOKABLE void makeDefault();
    Q_INVOKABLE void layOut();
    Q_INVOKABLE void makeAfresh();

    Q_INVOKABLE void save(const QUrl& file);
    Q_INVOKABLE void load(const QUrl& file);

Q_SIGNALS:
    void changed();
    void sceneChanged();
    /// A few times a second at most.
    void liveChanged();
    /// The view should go to this node or link, or with none to the whole graph.
    void lookWanted(int item);
    /// A passing remark, such as why something was refused.
    void told(const QString& message);
    void failed(const QString& title, const QString& message);

protected:
    void attach() override;
    void refresh() override;

private:
    struct Offer {
        std::string type;
        Id item;  ///< A clip or a parameter, in place of a type.
        QString label;
        QString category;
        QString help;
    };

    void describe_selection();
    void note_transitions();
    void update_live();
    std::vector<Id> selected() const { return {selection_.begin(), selection_.end()}; }
    /// Selects what the edit returns.
    void add(const QString& label, const std::function<std::vector<Id>(Project&)>& change);
    bool drop_on(std::span<const Id> items, Id target);

    bool animates_ = false;
    bool shown_ = false;
    Id container_;
    std::vector<Id> trail_;  ///< From the root to the container, for when that is deleted.
    Id last_space_;
    GraphScene scene_;
    std::set<Id> selection_;
    std::map<Id, LiveMark> live_;
    std::set<Id> taken_;  ///< Transitions that ran since `live_` was made, which may be over by now.
    int pulses_ = 0;
    std::vector<Offer> offers_;

    Rows* path_ = new Rows({"item", "title"}, this);
    Rows* offer_rows_ = new Rows({"label", "category", "help"}, this);
    bool nested_ = false;
    int open_space_ = 0;
    bool bare_ = false;
    int subject_ = 0;
    SubjectKind subject_kind_ = NoSubject;
    bool can_open_ = false;
    bool can_be_default_ = false;
};

}  // namespace throng
