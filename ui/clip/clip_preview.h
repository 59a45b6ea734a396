// What the clip editor shows of a clip. Making it takes a while, so it is done off the GUI thread.
#pragma once

#include "engine/analysis/clip/clip_analysis.h"
#include "engine/animation/character.h"
#include "engine/document/project.h"

namespace throng {

/// All that a preview depends on.
struct PreviewRequest {
    std::vector<Source> sources;
    ClipEntry clip;
    CharacterEntry wearer;
    bool operator==(const PreviewRequest&) const = default;
};

struct ClipPreview {
    PreviewRequest request;
    Character character;
    /// Both are on the character. `whole` is untrimmed and does not loop, for scrubbing outside the trim.
    std::shared_ptr<const Motion> played;
    std::shared_ptr<const Motion> whole;
    Travel travel;
    LoopQuality loop_quality;
    float slide_m_s = 0;  ///< Of the part that plays, before foot locking.

    /// Of the whole take on its own rig, before foot locking. Value n is at n ticks.
    std::vector<FootCurves> feet;
    std::vector<float> root_speed_m_s;
};

/// The character is taken from `earlier`, which may be null, if it is still the same.
std::shared_ptr<const ClipPreview> make_clip_preview(const Project& project, const PreviewRequest& request,
                                                     const ClipPreview* earlier);

/// A motion of `rig`, carried to the character, with its feet locked if it asks for that.
std::shared_ptr<const Motion> worn_by(const Character& character, Motion motion, const Rig& rig);

/// The stretch of its take that a motion shows.
Interval source_time(const Motion& motion);

}  // namespace throng
