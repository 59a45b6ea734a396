#pragma once

#include "ui/viewport/view_tool.h"

namespace throng {

/// What the crowd goes by, drawn over the ground. Why the selected agent is stuck always shows.
class SceneOverlays : public throng::ViewTool {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool mesh MEMBER mesh_ NOTIFY changed)
    Q_PROPERTY(bool paths MEMBER paths_ NOTIFY changed)
    Q_PROPERTY(bool density MEMBER density_ NOTIFY changed)
    Q_PROPERTY(bool agentLabels MEMBER agent_labels_ NOTIFY changed)
    /// The colours of 0.5, 1, 2 and 4 agents a square metre.
    Q_PROPERTY(QVariantList densityColors READ density_colors CONSTANT)

public:
    using ViewTool::ViewTool;

    static QVariantList density_colors();
    void show(ViewMarks& marks) override;

Q_SIGNALS:
    void changed();

protected:
    void attach() override;

private:
    void label_agents(ViewMarks& marks, const Snapshot& snapshot) const;

    bool mesh_ = false;
    bool paths_ = false;
    bool density_ = false;
    bool agent_labels_ = false;
};

/// For each of these places, how many of them there are for each square metre round it, on its own storey.
std::vector<float> crowding_at(std::span<const Vec3> places);

}  // namespace throng
