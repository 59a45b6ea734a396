#pragma once

#include <QColor>

#include "engine/document/scene/scene_edits.h"
#include "ui/scene/item_shapes.h"
#include "ui/viewport/view_tool.h"

namespace throng {

/// What is selected in the scene, with its marks and its gizmo. It has the mouse while no other tool is
/// active.
class SceneEditor : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    /// Whether the crowd runs the project's scene.
    Q_PROPERTY(bool inScene MEMBER in_scene_ NOTIFY changed)
    Q_PROPERTY(bool hasScene READ has_scene NOTIFY changed)
    /// The one selected item, or the scene itself; otherwise 0.
    Q_PROPERTY(int selected READ selected NOTIFY changed)
    Q_PROPERTY(QString selectedType READ selected_type NOTIFY changed)
    /// The interest point that goes with the selected prop, or 0.
    Q_PROPERTY(int carried READ carried NOTIFY changed)
    Q_PROPERTY(int selectedCount READ selected_count NOTIFY changed)
    /// Whether something that can be deleted is selected.
    Q_PROPERTY(bool hasItems READ has_items NOTIFY changed)
    /// Of the path's point, the slot or the key that is picked: "key 2". Empty for none.
    Q_PROPERTY(QString pickedName READ picked_name NOTIFY changed)
    Q_PROPERTY(QStringList cameras MEMBER cameras_ NOTIFY changed)
    Q_PROPERTY(Gizmo gizmo MEMBER gizmo_ NOTIFY lookChanged)
    Q_PROPERTY(bool markersShown MEMBER markers_shown_ NOTIFY lookChanged)
    Q_PROPERTY(bool labelsShown MEMBER labels_shown_ NOTIFY lookChanged)
    Q_PROPERTY(QColor selectionColor MEMBER selection_color_ NOTIFY lookChanged)
    /// The running navigation mesh is of an earlier scene, and the next is being made.
    Q_PROPERTY(bool building MEMBER building_ NOTIFY buildingChanged)

public:
    enum Gizmo { Everything, Move, Turn, Resize };
    Q_ENUM(Gizmo)

    using ViewTool::ViewTool;

    const Scene& scene() const { return scene_; }
    bool has_scene() const { return static_cast<bool>(root_); }
    const std::vector<Id>& selection() const { return selection_; }
    bool is_selected(Id item) const;
    int selected() const { return selection_.size() == 1 ? to_int(selection_.front()) : 0; }
    QString selected_type() const;
    int carried() const;
    int selected_count() const { return static_cast<int>(selection_.size()); }
    bool has_items() const { return !selection_.empty() && !is_selected(root_); }
    const ItemRow& picked() const { return picked_; }
    QString picked_name() const;

    void select(std::vector<Id> items, const ItemRow& row = {});
    /// 0 selects nothing. With Ctrl or Shift the item joins the selection, or leaves it.
    Q_INVOKABLE void selectItem(int item, int modifiers = 0);
    Q_INVOKABLE void selectScene() { select({root_}); }
    /// If it is of the scene, selects it, turns the camera to it and returns true.
    Q_INVOKABLE bool reveal(int item);

    /// The picked row, or else the selected items.
    Q_INVOKABLE void remove();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void saveCamera();
    /// An index into `cameras`.
    Q_INVOKABLE void lookThrough(int camera);
    /// Gives the selected camera the present view.
    Q_INVOKABLE void aimCamera();
    /// Puts an imported model in the scene: a level at its own place, another at a point of the view.
    Q_INVOKABLE void dropModel(int source, QPointF position);

    void show(ViewMarks& marks) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool click(const Pointer& pointer) override;
    bool double_click(const Pointer& pointer) override;

Q_SIGNALS:
    void changed();
    void lookChanged();
    void buildingChanged();
    /// The user selected something here, so other selections should go.
    void chosen();

protected:
    void attach() override;
    void refresh() override;

private:
    /// A drag of the selection by its body.
    struct Grip {
        Vec3 point;
        Vec3 pivot;
        float ground_y = 0;  ///< Under the pivot.
        std::function<void(Project&, const ItemMotion&)> move;
    };

    Id item_under(const Pointer& pointer) const;
    bool is_lit(const ItemShape& shape) const { return is_selected(shape.id) || is_selected(shape.carrier); }
    /// A level or wide paving, on which a drag is meant for the camera.
    bool is_ground(Id item) const;
    void check_building();
    void follow_selection();
    void mark_prop(ViewMarks& marks, const Prop& prop);

    // In scene_gizmo.cpp.
    /// The middle of the selection; none if it has no place.
    std::optional<Vec3> pivot() const;
    /// The selected prop or its picked key, or the selected item.
    ItemRow subject() const;
    /// Moves the selection from where it is now, whenever it is called.
    std::function<void(Project&, const ItemMotion&)> mover() const;
    void add_gizmo(ViewMarks& marks);
    void add_size_handles(ViewMarks& marks);
    void add_path_handles(ViewMarks& marks, const Path& path);
    void add_slot_handles(ViewMarks& marks, const InterestPoint& point);
    ViewHandle row_handle(const QString& action, const ItemRow& row, Vec3 position);

    bool in_scene_ = false;
    Id root_;
    Scene scene_;
    std::vector<ItemShape> shapes_;
    QStringList cameras_;
    std::vector<Id> selection_;
    ItemRow picked_;
    std::optional<Grip> grip_;
    Gizmo gizmo_ = Everything;
    bool markers_shown_ = true;
    bool labels_shown_ = true;
    QColor selection_color_;
    bool building_ = false;
};

/// To the nearest half metre along the ground, as Ctrl asks.
Vec3 snapped_place(Vec3 position);
/// To the nearest 15 degrees.
float snapped_angle(float angle);

}  // namespace throng
