#pragma once

#include "ui/viewport/view_tool.h"

namespace throng {

/// A view's tools. It gathers their marks, and shares the mouse among them and their handles.
class ToolRack {
public:
    void add(ViewTool* tool) { tools_.push_back(tool); }
    void remove(ViewTool* tool);
    /// Null for none.
    ViewTool* active() const;

    /// Has the tools draw, and draws their handles.
    void show(ViewMarks& marks);

    /// These return whether a handle or a tool took the event.
    bool press(const Pointer& pointer, const Projection& projection);
    bool click(const Pointer& pointer);
    bool double_click(const Pointer& pointer);

    /// A press was taken, and is not yet released.
    bool holding() const { return held_handle_ || holder_ != nullptr; }
    void drag(Studio& studio, const Pointer& pointer, const Projection& projection);
    void release(const Pointer& pointer);
    /// Returns whether that changed which handle is lit.
    bool hover(Pixel pixel, const Projection& projection);

private:
    /// Those that get the mouse, the latest first.
    std::vector<ViewTool*> listening() const;

    std::vector<ViewTool*> tools_;
    std::vector<ViewHandle> handles_;  ///< As last drawn.
    int lit_ = -1;
    ViewTool* holder_ = nullptr;
    std::optional<ViewHandle> held_handle_;
    Pixel grabbed_at_;
    bool moved_ = false;
};

}  // namespace throng
