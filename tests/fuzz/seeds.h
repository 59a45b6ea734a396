// Small sound files for the fuzzer to start from, made of the built-in clips. Between them they hold every
// type of node with all its properties, so a new type is fuzzed without a change here.
#pragma once

#include <string>
#include <vector>

#include "engine/document/project.h"

namespace throng::fuzz {

/// What graphs, behaviours, scenes and styles are loaded into: a few clips, a small scene and three agents.
const Project& host_project();

/// The file of such a project with imported clips, a style and a correction of each kind.
const std::string& seed_archive();
/// One of its entries.
std::string seed_entry(const std::string& name);
/// The entry of its first asset.
std::string seed_asset_name();

std::vector<std::string> bvh_seeds();
std::vector<std::string> graph_seeds();
std::vector<std::string> behaviour_seeds();
std::vector<std::string> scene_seeds();
std::vector<std::string> style_seeds();
/// Without their headers.
std::vector<std::string> bundle_seeds();

}  // namespace throng::fuzz
