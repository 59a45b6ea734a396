#pragma once

#include "engine/bake/bake_motions.h"
#include "engine/bake/blend_space/blend_space_baker.h"
#include "engine/graph/graph_resources.h"

namespace throng {

/// A project's clips, as the graphs of one rig see them. What it is given must outlive it.
class ProjectResources final : public GraphResources {
public:
    ProjectResources(const Project& project, std::shared_ptr<const MotionSet> locomotion,
                     MotionBaker& motions, BlendSpaceBaker& blend_spaces)
        : project_(project),
          locomotion_(std::move(locomotion)),
          motions_(motions),
          blend_spaces_(blend_spaces) {}

    const Rig& rig() const override { return locomotion_->rig; }
    std::shared_ptr<const MotionSet> locomotion() override { return locomotion_; }
    Result<std::shared_ptr<const Motion>> motion(const MotionCut& cut) override;
    Result<std::shared_ptr<const BlendSpace>> blend_space(const Node& node) override;
    std::shared_ptr<const Style> style(const std::string& name) override;

private:
    const Project& project_;
    std::shared_ptr<const MotionSet> locomotion_;
    MotionBaker& motions_;
    BlendSpaceBaker& blend_spaces_;
};

}  // namespace throng
