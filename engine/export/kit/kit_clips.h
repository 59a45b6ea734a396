#pragma once

#include "engine/bake/project_resources.h"
#include "engine/export/kit/kit.h"
#include "engine/export/names.h"

namespace throng {

/// What the kits of one export share.
struct KitBakers {
    MotionBaker motions;
    BlendSpaceBaker blend_spaces;
};

/// Fills a kit with clips. What it is given must outlive it.
class KitClips {
public:
    KitClips(const ExportJob& job, const CastMember& member, const KitSettings& settings, KitBakers& bakers,
             Kit& kit);

    /// Every clip that the character can play, but the built-in ones that the user's own have displaced.
    void add_library(Export& made);
    /// The index of a clip as a node plays it, which is added if need be.
    Result<int> find_or_add(const MotionCut& cut, bool travels);
    int add(const std::string& label, Id owner, Motion motion);

    const ExportJob& job() const { return job_; }
    const Kit& kit() const { return kit_; }
    GraphResources& resources() { return resources_; }

private:
    bool is_own(const ClipEntry& clip) const;
    /// The first is on the rig that the clip is kept on; the second carries it from there.
    Result<std::shared_ptr<const Motion>> stored_motion(const ClipEntry& clip, const MotionCut& cut);
    Motion carry(const ClipEntry& clip, const Motion& stored) const;
    int add_clip(const ClipEntry& clip, const std::string& label, Motion motion);

    const ExportJob& job_;
    const KitSettings& settings_;
    Kit& kit_;
    ProjectResources resources_;
    ProjectResources own_resources_;
    ExportNames names_;
};

/// Holds planted feet as an agent would, and leaves a loop's last pose the same as its first.
void settle_feet(Motion& motion, const Rig& rig);

}  // namespace throng
