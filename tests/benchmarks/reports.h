// The benchmark's sections. Each prints its figures, and fails only if they would mean nothing.
#pragma once

#include <filesystem>
#include <optional>

#include "engine/core/result.h"

namespace throng::bench {

struct Setup {
    std::optional<std::filesystem::path> data;  ///< The folder of real capture; else the built-in clips.
    std::optional<std::filesystem::path> plot;  ///< Where to draw tick time against agent count, as SVG.
    int threads = 1;
};

/// Every search against FAISS, nanoflann and the published designs.
Result<> report_searches(const Setup& setup);

/// The search's time against the number of poses.
Result<> report_search_growth(const Setup& setup);

/// The whole tick, poses included, against DetourCrowd's update.
Result<> report_ticks(const Setup& setup);

/// The tick against the number of agents and of threads, and its memory.
Result<> report_growth(const Setup& setup);

/// Slide, pops, overlap and liveliness of a wandering crowd, from good material and from poor.
Result<> report_motion(const Setup& setup);

/// The drawn poses by stage, natively and on OpenCL, and how far they differ.
Result<> report_poses(const Setup& setup);

/// The tick with styles and variation against the tick without them, on one thread.
Result<> report_styles(const Setup& setup);

/// Each phase of the tick in the plaza, through sun and rain. It fails if behaviours take a fifth.
Result<> report_plaza(const Setup& setup);

/// Baking again after an edit, opening a project, and importing up to an hour of capture.
Result<> report_authoring(const Setup& setup);

}  // namespace throng::bench
