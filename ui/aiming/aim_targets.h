#pragma once

#include "ui/viewport/view_tool.h"

namespace throng {

/// Handles in the crowd's view for the targets of the graph's Reach and Look at nodes.
class AimTargets : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT

public:
    using ViewTool::ViewTool;

    void show(ViewMarks& marks) override;

protected:
    void refresh() override;

private:
    struct Target {
        Id node;
        std::string key;
        QString caption;
        Vec3 position;
        bool in_world = false;
    };

    static void show_target(const Target& target, const Transform& frame, float ground, ViewMarks& marks);

    std::vector<Target> targets_;
};

}  // namespace throng
