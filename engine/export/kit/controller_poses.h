#pragma once

#include "engine/export/kit/controller_parameters.h"
#include "engine/export/kit/kit_clips.h"

namespace throng {

/// Gives a controller the poses that stand for a graph's pose nodes, and reports what they leave out.
class ControllerPoses {
public:
    ControllerPoses(KitClips& clips, ControllerParameters& parameters, Controller& controller, Export& made);

    /// The index of a node's pose; none if the character can play nothing of it.
    std::optional<int> add(const Node& node, int depth = 0);
    /// A blend of all the locomotion, which stands in for motion matching.
    std::optional<int> locomotion();

private:
    const Node* linked(const Node& node, const std::string& input) const;
    std::optional<int> add_input(const Node& node, const std::string& input, int depth);
    std::optional<int> add_clip(const Node& node);
    std::optional<int> add_grid(const Node& node);
    std::optional<int> add_mix(const Node& node, const std::vector<std::string>& inputs,
                               const std::string& by, float smoothing_s, int depth);
    std::optional<int> add_switch(const Node& node, int depth);
    /// The parameter that feeds an input; with no link, a new one that starts at the node's own value.
    int number_input(const Node& node, const std::string& input, const std::string& label);
    int store(const Node& node, ControllerPose pose);
    void report(const Node& node, const std::string& predicate);

    KitClips& clips_;
    const Project& project_;
    ControllerParameters& parameters_;
    std::vector<ControllerPose>& poses_;
    Export& made_;
    std::optional<int> locomotion_;
    ExportNames names_;
};

}  // namespace throng
