#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>

#include "engine/document/project.h"

namespace throng {

/// A project with the states before and after it, for undo and redo.
class History {
public:
    static constexpr std::size_t kMostSteps = 500;

    explicit History(Project project);

    const Project& project() const { return steps_[current_].project; }

    /// False if the change leaves the project as it was. Edits in a row with the same non-empty `gesture`
    /// share a step until `end_gesture`.
    bool edit(const std::string& label, const std::function<void(Project&)>& change,
              const std::string& gesture = {});
    void end_gesture() { gesture_.clear(); }
    /// False if there is no step to take.
    bool undo();
    bool redo();
    /// Empty if there is no step to take.
    std::string undo_label() const;
    std::string redo_label() const;

    void mark_saved();
    bool modified() const { return steps_[current_].serial != saved_serial_; }

private:
    struct Step {
        Project project;
        std::string label;
        std::uint64_t serial = 0;
    };

    std::deque<Step> steps_;
    std::size_t current_ = 0;
    std::string gesture_;
    std::uint64_t last_serial_ = 0;
    std::uint64_t saved_serial_ = 0;
};

}  // namespace throng
