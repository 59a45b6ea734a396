// What the workspace calls its jobs while they run, and their undo steps. The studio translates them all.
#pragma once

#include <array>

namespace throng::job_name {

inline constexpr const char* kImporting = "Importing";
inline constexpr const char* kLoadingScene = "Loading the scene";
inline constexpr const char* kAnalysing = "Analysing";

inline constexpr const char* kImport = "Import";
inline constexpr const char* kLoadScene = "Load scene";
inline constexpr const char* kReimport = "Re-import";
inline constexpr const char* kRelink = "Relink";
inline constexpr const char* kCorrectSkeleton = "Correct skeleton";

inline constexpr std::array kAll{kImporting, kLoadingScene, kAnalysing, kImport,
                                 kLoadScene, kReimport,     kRelink,    kCorrectSkeleton};

}  // namespace throng::job_name
