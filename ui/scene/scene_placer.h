#pragma once

#include "ui/scene/scene_editor.h"

namespace throng {

/// The tools that add to the scene. A tool stays in hand, and what it adds is selected.
class ScenePlacer : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(throng::SceneEditor* editor MEMBER editor_ NOTIFY changed)
    Q_PROPERTY(Tool tool READ tool WRITE set_tool NOTIFY changed)
    /// An index into `shapes`.
    Q_PROPERTY(int shape MEMBER shape_ NOTIFY changed)
    Q_PROPERTY(QStringList shapes READ shapes CONSTANT)
    Q_PROPERTY(float brushRadius MEMBER brush_radius_m_ NOTIFY changed)
    /// Agents for each 100 square metres that are painted or boxed.
    Q_PROPERTY(float density MEMBER density_ NOTIFY changed)

public:
    enum Tool {
        NoTool,
        AgentTool,
        PaintTool,
        CrowdTool,
        PathTool,
        PropTool,
        WallTool,
        PointTool,
        ChatTool,
        AreaTool,
        EntranceTool,
        ExitTool
    };
    Q_ENUM(Tool)

    using ViewTool::ViewTool;

    Tool tool() const { return active() ? tool_ : NoTool; }
    void set_tool(Tool tool);
    static QStringList shapes();

    void show(ViewMarks& marks) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool click(const Pointer& /*pointer*/) override { return active(); }
    bool double_click(const Pointer& pointer) override;
    void hover(const Pointer& pointer) override;

Q_SIGNALS:
    void changed();

protected:
    void attach() override;

private:
    /// The key of the type that the tool adds.
    const char* item_type() const;
    bool draws_rectangle() const;
    /// Where the item would go if the button were let go now.
    Footprint planned() const;
    Id place(Project& project, const Footprint& area) const;
    void paint(const Pointer& pointer);
    void extend_path(const Pointer& pointer);
    /// The selected path, if this tool is drawing it.
    const Path* open_path() const;

    SceneEditor* editor_ = nullptr;
    Tool tool_ = NoTool;
    int shape_ = static_cast<int>(Shape::bench);
    float brush_radius_m_ = 2;
    float density_ = 25;
    std::optional<Vec3> start_;  ///< Of the drag.
    std::optional<Vec3> place_;  ///< Under the pointer.
    bool dragged_ = false;
    bool snaps_ = false;
    Id growing_;  ///< The path or the population that is being drawn.
};

}  // namespace throng
