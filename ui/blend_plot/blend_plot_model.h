#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include "ui/blend_plot/plot_plane.h"
#include "ui/studio/background.h"
#include "ui/studio/rows.h"
#include "ui/studio/view_model.h"
#include "ui/viewport/motion_player.h"

namespace throng {

/// One blend space of the project's graph, as the plot shows and edits it. Places are in the plotted axes'
/// units. A sample is named by its row.
class BlendPlotModel : public throng::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int nodeId READ node_id WRITE set_node_id NOTIFY nodeIdChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    /// Why there is nothing to show; empty while the space is being made.
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QStringList axisNames MEMBER axis_names_ NOTIFY axesChanged)
    Q_PROPERTY(QStringList axisUnits MEMBER axis_units_ NOTIFY axesChanged)
    /// The plotted axes. `up` is -1 in a space of one.
    Q_PROPERTY(int across READ across NOTIFY changed)
    Q_PROPERTY(int up READ up NOTIFY changed)
    Q_PROPERTY(QRectF range MEMBER range_ NOTIFY rangeChanged)
    Q_PROPERTY(QPointF cursor READ cursor NOTIFY changed)
    /// Rows of `name`, `unit`, `low`, `high`, `amount` (the cursor's) and `plotted`.
    Q_PROPERTY(throng::Rows* axes MEMBER axes_ CONSTANT)
    /// Rows of `name`, `place`, `home` (as measured), `inPlane`, `mirrored`, `moved`, `remarked`, `weight`.
    Q_PROPERTY(throng::Rows* samples MEMBER samples_ CONSTANT)
    /// Rows of `name` and `weight`, the heaviest first.
    Q_PROPERTY(throng::Rows* weights MEMBER weights_ CONSTANT)
    /// Rows of `message`, `place`, `inPlane` and `fillable`.
    Q_PROPERTY(throng::Rows* gaps MEMBER gaps_ CONSTANT)
    /// Rows of `message` and `sample`.
    Q_PROPERTY(throng::Rows* remarks MEMBER remarks_ CONSTANT)
    /// The picked sample, or -1.
    Q_PROPERTY(int picked READ picked WRITE pick NOTIFY changed)
    /// A clip to keep in sight: the cursor goes to its first sample, which is `clipSample`, or -1.
    Q_PROPERTY(int shownClip READ shown_clip WRITE show_clip NOTIFY changed)
    Q_PROPERTY(int clipSample READ clip_sample NOTIFY changed)
    /// Whether mirror images fill the gaps by themselves.
    Q_PROPERTY(bool mirrors READ mirrors WRITE set_mirrors NOTIFY changed)
    Q_PROPERTY(bool hasRemovedSamples MEMBER has_removed_ NOTIFY changed)
    Q_PROPERTY(bool crowdPlaysGraph MEMBER crowd_plays_graph_ NOTIFY changed)
    /// These two are for an Ink.
    Q_PROPERTY(QVariant simplices MEMBER simplices_ NOTIFY simplicesChanged)
    Q_PROPERTY(QVariant agents MEMBER agents_ NOTIFY agentsChanged)
    Q_PROPERTY(int agentCount MEMBER agent_count_ NOTIFY agentsChanged)
    Q_PROPERTY(throng::MotionPlayer* player MEMBER player_ CONSTANT)
    /// The foot slide at the cursor before locking, in m/s, and the control error as a share.
    Q_PROPERTY(qreal slide MEMBER slide_ NOTIFY previewChanged)
    Q_PROPERTY(qreal controlError MEMBER control_error_ NOTIFY previewChanged)

public:
    using ViewModel::ViewModel;
    ~BlendPlotModel() override;

    int node_id() const { return to_int(node_); }
    void set_node_id(int id);
    bool ready() const { return space() != nullptr; }
    /// Null until it is ready.
    const std::shared_ptr<const BlendSpace>& space() const { return survey_.baked.space; }
    const PlotPlane& plane() const { return plane_; }
    int across() const { return plane_.across; }
    int up() const { return plane_.up; }
    QPointF cursor() const { return plane_.flatten(plane_.cursor); }
    int picked() const;
    void pick(int sample);
    int shown_clip() const { return to_int(shown_clip_); }
    void show_clip(int clip);
    int clip_sample() const;
    bool mirrors() const { return mirrors_; }
    void set_mirrors(bool on);

    /// To choose the axis that is plotted the other way swaps the two.
    Q_INVOKABLE void plotAxes(int across, int up);
    Q_INVOKABLE void moveCursor(QPointF place);
    Q_INVOKABLE void setAxisValue(int axis, qreal value);
    /// These two take the cursor there, and so the plane.
    Q_INVOKABLE void goToSample(int sample);
    Q_INVOKABLE void goToGap(int gap);
    /// Goes to the sample after (1) or before (-1) the picked one.
    Q_INVOKABLE void stepSample(int step);

    /// Moves the picked sample. All moves until `endDrag` are one undo step.
    Q_INVOKABLE void dragPicked(QPointF place);
    Q_INVOKABLE void endDrag();
    Q_INVOKABLE void resetPicked();
    Q_INVOKABLE void removePicked();
    Q_INVOKABLE void openPickedClip();
    Q_INVOKABLE void restoreRemoved();
    Q_INVOKABLE void fillGap(int gap);
    /// The place counts only in a space with an axis that cannot be measured.
    Q_INVOKABLE void addClips(const QList<int>& clips, QPointF place);

Q_SIGNALS:
    void nodeIdChanged();
    void changed();
    void axesChanged();
    void rangeChanged();
    /// The space or the plane has changed.
    void simplicesChanged();
    void agentsChanged();
    void previewChanged();

protected:
    void attach() override;
    void refresh() override;

private:
    struct Survey {
        BakedBlendSpace baked;
        std::vector<BlendGap> gaps;
        std::vector<SampleRemark> remarks;
        std::string problem;
    };

    static Survey survey(Baker& baker, const Project& project, Id node, const Cancellation& cancellation);
    void take_survey(const Survey& survey, bool latest);
    void take_axes(const std::vector<BlendAxis>& axes);
    void set_cursor(const BlendPoint& cursor);
    void show_plane();
    void show_rows();
    void show_samples();
    void show_agents();
    void request_preview();
    void edit_node(const QString& label, const std::function<void(Node&)>& change,
                   const QString& gesture = {});

    Id node_;
    Id shown_clip_;
    std::optional<Project> requested_;
    int requests_ = 0;
    Survey survey_;
    PlotPlane plane_;
    std::optional<SampleKey> picked_;
    /// Where the picked sample has been dragged, until the space has caught up.
    std::optional<BlendPoint> dragged_to_;
    bool dragging_ = false;
    bool caught_up_ = true;

    QString problem_;
    QStringList axis_names_;
    QStringList axis_units_;
    QRectF range_{0, 0, 1, 1};
    Rows* axes_ = new Rows({"name", "unit", "low", "high", "amount", "plotted"}, this);
    Rows* samples_ =
        new Rows({"name", "place", "home", "inPlane", "mirrored", "moved", "remarked", "weight"}, this);
    Rows* weights_ = new Rows({"name", "weight"}, this);
    Rows* gaps_ = new Rows({"message", "place", "inPlane", "fillable"}, this);
    Rows* remarks_ = new Rows({"message", "sample"}, this);
    bool has_removed_ = false;
    bool mirrors_ = true;
    bool crowd_plays_graph_ = false;
    QVariant simplices_;
    QVariant agents_;
    int agent_count_ = 0;
    QList<QPolygonF> dots_;
    QElapsedTimer since_agents_;
    MotionPlayer* player_ = new MotionPlayer(this);
    qreal slide_ = 0;
    qreal control_error_ = 0;

    std::shared_ptr<Baker> baker_ = std::make_shared<Baker>();
    std::shared_ptr<Cancellation> closing_ = std::make_shared<Cancellation>();
    Background surveys_;
    Background previews_;
};

}  // namespace throng
