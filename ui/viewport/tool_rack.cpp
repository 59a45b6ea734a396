#include "ui/viewport/tool_rack.h"

namespace throng {

void ToolRack::remove(ViewTool* tool) {
    std::erase(tools_, tool);
    handles_.clear();
    held_handle_.reset();
    holder_ = nullptr;
}

ViewTool* ToolRack::active() const {
    const auto found = std::find_if(tools_.begin(), tools_.end(), std::mem_fn(&ViewTool::active));
    return found == tools_.end() ? nullptr : *found;
}

std::vector<ViewTool*> ToolRack::listening() const {
    ViewTool* const chosen = active();
    std::vector<ViewTool*> tools;
    std::copy_if(tools_.rbegin(), tools_.rend(), std::back_inserter(tools), [&](const ViewTool* tool) {
        return tool->studio() != nullptr && (chosen == nullptr || tool == chosen);
    });
    return tools;
}

void ToolRack::show(ViewMarks& marks) {
    const ViewTool* const chosen = active();
    for (ViewTool* tool : tools_) {
        const std::size_t before = marks.handles.size();
        if (tool->studio() != nullptr) {
            tool->show(marks);
        }
        if (chosen != nullptr && tool != chosen) {
            marks.handles.resize(before);
        }
    }
    handles_ = std::exchange(marks.handles, {});
    // Dots go over rings and arrows.
    std::stable_partition(handles_.begin(), handles_.end(),
                          [](const ViewHandle& handle) { return handle.reach_px > 0; });
    for (int index = 0; index < std::ssize(handles_); ++index) {
        draw_handle(marks, handles_[index], index == lit_);
    }
    if (lit_ >= 0 && lit_ < std::ssize(handles_) && !holding()) {
        const ViewHandle& lit = handles_[lit_];
        const Vec3 above = kUp * ((lit.reach_px + 8) * marks.pixel_m(lit.position));
        marks.labels.insert(marks.labels.begin(), {lit.action, lit.position + above, true});
    }
}

bool ToolRack::press(const Pointer& pointer, const Projection& projection) {
    grabbed_at_ = pointer.pixel;
    moved_ = false;
    lit_ = pick_handle(handles_, projection, pointer.pixel);
    if (lit_ >= 0) {
        held_handle_ = handles_[lit_];
        return true;
    }
    for (ViewTool* tool : listening()) {
        if (tool->press(pointer)) {
            holder_ = tool;
            return true;
        }
    }
    return false;
}

bool ToolRack::click(const Pointer& pointer) {
    const std::vector<ViewTool*> tools = listening();
    return std::any_of(tools.begin(), tools.end(), [&](ViewTool* tool) { return tool->click(pointer); });
}

bool ToolRack::double_click(const Pointer& pointer) {
    const std::vector<ViewTool*> tools = listening();
    return std::any_of(tools.begin(), tools.end(),
                       [&](ViewTool* tool) { return tool->double_click(pointer); });
}

void ToolRack::drag(Studio& studio, const Pointer& pointer, const Projection& projection) {
    constexpr float kSteadyPx = 3;
    moved_ = moved_ || gap_to_stroke_px(pointer.pixel, grabbed_at_, grabbed_at_) > kSteadyPx;
    if (!moved_) {
        return;
    }
    if (!held_handle_) {
        holder_->drag(pointer);
        return;
    }
    const ViewHandle& handle = *held_handle_;
    std::optional<HandleMove> move = move_of(handle, projection, grabbed_at_, pointer.pixel);
    if (handle.motion == ViewHandle::Motion::surface && pointer.ground) {
        move = {*pointer.ground, *pointer.ground - handle.position};
    }
    if (move && handle.drag) {
        move->snaps = pointer.modifiers.testFlag(Qt::ControlModifier);
        studio.edit(
            handle.action, [&](Project& project) { handle.drag(project, *move); }, "handle");
    }
}

void ToolRack::release(const Pointer& pointer) {
    const std::optional<ViewHandle> handle = std::exchange(held_handle_, std::nullopt);
    if (ViewTool* holder = std::exchange(holder_, nullptr)) {
        holder->release(pointer);
    } else if (handle && handle->click && !moved_) {
        handle->click(pointer.modifiers);
    }
}

bool ToolRack::hover(Pixel pixel, const Projection& projection) {
    const int before = std::exchange(lit_, pick_handle(handles_, projection, pixel));
    return before != lit_;
}

}  // namespace throng
