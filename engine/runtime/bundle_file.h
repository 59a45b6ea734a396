// The bundle as one binary file. docs/bundle-format.md describes it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "engine/runtime/bundle.h"

namespace throng {

inline constexpr std::uint32_t kBundleVersion = 1;
inline constexpr const char* kBundleEnding = ".throng-bundle";
inline constexpr std::uintmax_t kMaxBundleBytes = (std::uintmax_t{2} << 30) - 1;
/// Joints times frames, over all its motions: over five hours on the standard rig, with mirror images.
inline constexpr std::size_t kMaxBundleKeys = std::size_t{1} << 26;

/// The bundle must have come from a bake or from `read_bundle`. Equal bundles give the same bytes.
std::string write_bundle(const Bundle& bundle);

/// Checks everything before it is used. An error names no file.
Result<std::shared_ptr<const Bundle>> read_bundle(std::string_view bytes,
                                                  const NodeRegistry& registry = built_in_nodes());

/// The node packs that the bundle's file needs and the registry lacks; none for bytes that are no bundle.
std::vector<std::string> packs_missing_for(std::string_view bytes, const NodeRegistry& registry);

}  // namespace throng
