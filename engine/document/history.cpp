#include "engine/document/history.h"

#include "engine/document/graphs/first_machine.h"

namespace throng {

History::History(Project project) {
    steps_.push_back({std::move(project)});
}

bool History::edit(const std::string& label, const std::function<void(Project&)>& change,
                   const std::string& gesture) {
    Project changed = project();
    change(changed);
    keep_first_machine(project(), changed);
    if (changed == project()) {
        return false;
    }
    const bool continues = !gesture.empty() && gesture == gesture_;
    steps_.resize(continues ? current_ : current_ + 1);
    // A drag that comes back to where it began leaves no step.
    const bool came_back = continues && changed == steps_.back().project;
    if (!came_back) {
        steps_.push_back({std::move(changed), label, ++last_serial_});
    }
    if (steps_.size() > kMostSteps + 1) {
        steps_.pop_front();
    }
    current_ = steps_.size() - 1;
    gesture_ = came_back ? std::string() : gesture;
    return true;
}

bool History::undo() {
    end_gesture();
    if (current_ == 0) {
        return false;
    }
    --current_;
    return true;
}

bool History::redo() {
    end_gesture();
    if (current_ + 1 == steps_.size()) {
        return false;
    }
    ++current_;
    return true;
}

std::string History::undo_label() const {
    return current_ > 0 ? steps_[current_].label : std::string();
}

std::string History::redo_label() const {
    return current_ + 1 < steps_.size() ? steps_[current_ + 1].label : std::string();
}

void History::mark_saved() {
    end_gesture();
    saved_serial_ = steps_[current_].serial;
}

}  // namespace throng
