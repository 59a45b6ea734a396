#pragma once

#include <memory>

#include "ui/viewport/figures.h"

namespace throng {

class FigureRenderer;
struct Snapshot;

/// Turns snapshots into figures. It holds the last one, whose poses they point into.
class CrowdFigures {
public:
    /// Adds those who are present, in the order of their rows.
    void compose(std::shared_ptr<const Snapshot> snapshot, FigureRenderer& renderer,
                 std::vector<SceneFigure>& figures);
    /// Null before the first.
    const Snapshot* snapshot() const { return snapshot_.get(); }

private:
    std::shared_ptr<const Snapshot> snapshot_;
};

}  // namespace throng
