// The native search at each SIMD width. Programs want `native_search_device()`, which takes the widest.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/matching/pose_search.h"

namespace throng {

struct NativePath {
    const char* name = "";
    Match (*search)(const SearchIndex& index, std::span<const float> query,
                    const SearchFilter& filter) = nullptr;
};

/// Plain C++, for any compiler and processor.
NativePath portable_path();

/// The x86 paths that this processor runs, widest first.
std::vector<NativePath> x86_paths();

/// A device for each path that this processor runs, widest first.
std::vector<std::shared_ptr<SearchDevice>> native_search_devices();

}  // namespace throng
