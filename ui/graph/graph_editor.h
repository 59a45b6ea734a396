#pragma once

#include <QPointF>

#include <set>

#include "engine/document/graphs/graph_edits.h"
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
    /// Whether it shows behaviours, and not the animation. There may be none to show.
    Q_PROPERTY(bool inBehaviours READ in_behaviours NOTIFY changed)
    /// The behaviour that is open, or 0.
    Q_PROPERTY(int openTree READ open_tree NOTIFY changed)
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

    /// A subtree node opens the behaviour that it runs.
    Q_INVOKABLE void open(int node);
    bool in_behaviours() const { return in_behaviours_; }
    Id behaviour() const { return in_behaviours_ ? container_ : Id(); }
    int open_tree() const { return to_int(behaviour()); }
    /// Shows the editor too. With 0 it is the last one that was open, or the first.
    Q_INVOKABLE void openBehaviour(int behaviour);
    Q_INVOKABLE void openAnimation();
    /// Whether the user has turned from the behaviours to the animation, and is still looking at it.
    bool stays_on_animation() const { return shown_ && !in_behaviours_ && last_behaviour_; }
    void show_breakpoints(std::set<Id> nodes);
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
    /// Until it is dropped, only nodes that this end can be linked to are offered, and they are linked to it.
    /// `backwards` is for an input, or a child.
    void hold_loose_end(const LinkEnd& end, bool backwards) { loose_end_ = {end, backwards}; }
    Q_INVOKABLE void dropLooseEnd() { loose_end_.reset(); }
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
    /// It was asked to show, and any editor in its place should close.
    void broughtForward();
    void changed();
    void sceneChanged();
    /// A few times a second at most.
    void liveChanged();
    /// The view should go to this node or link, or with none to the whole graph.
    void lookWanted(int item);
    /// For the window, which has the help on nodes.
    void helpRequested();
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

    struct LooseEnd {
        LinkEnd end;
        bool backwards = false;
    };

    void choose_container();
    void mark_tree(std::map<Id, LiveMark>& live) const;
    Id add_offer(Project& edited, const Offer& offer, QPointF place) const;
    /// Links a new node to the loose end, and moves it so that the link ends where it was let go.
    bool join_loose_end(Project& edited, Id node) const;
    bool drop_in_tree(Id item, Id target);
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
    std::vector<Id> trail_;       ///< From the root to the container, for when that is deleted.
    bool in_behaviours_ = false;  ///< The trail is then the behaviours that were entered as subtrees.
    Id last_behaviour_;
    Id last_space_;
    std::set<Id> breakpoints_;
    std::optional<LooseEnd> loose_end_;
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
