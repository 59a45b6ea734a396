#include "engine/export/targets.h"

namespace throng {

std::span<const ExportTarget> export_targets() {
    static const std::vector<ExportTarget> targets{
        {.key = "gltf",
         .label = "glTF",
         .summary = "Each character with its cleaned clips, and a manifest of loops, markers and graphs.",
         .make = export_gltf,
         .bakes_crowd = true},
        {.key = "bvh",
         .label = "BVH",
         .summary = "The cleaned clips on each character's skeleton, a file each.",
         .make = export_bvh},
        {.key = "web",
         .label = "Web",
         .summary = "A page that runs the whole crowd, from any static server.",
         .make = export_web,
         .runs_crowd = true},
        {.key = "godot3",
         .label = "Godot 3",
         .summary = "A project with a scene for each character: an AnimationTree and a small controller.",
         .make = export_godot3},
        {.key = "godot4",
         .label = "Godot 4",
         .summary = "A project with a scene for each character: an AnimationTree and a small controller.",
         .make = export_godot4},
        {.key = "unity",
         .label = "Unity",
         .summary =
             "A package that builds clips and an Animator Controller, and runs the whole crowd from C#.",
         .make = export_unity,
         .runs_crowd = true},
        {.key = "unreal",
         .label = "Unreal",
         .summary = "A Python script that imports the characters, clips, markers and blend spaces.",
         .make = export_unreal,
         .runs_crowd = true},
        {.key = "bundle",
         .label = "Throng SDK",
         .summary = "The bundle: one file with all that the preview runs, for the runtime's C API.",
         .make = export_bundle,
         .runs_crowd = true},
    };
    return targets;
}

}  // namespace throng
