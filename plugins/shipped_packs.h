// The packs of this folder, for a program that links them statically and loads nothing.
#pragma once

namespace throng {

/// Adds those whose names are not taken yet.
void add_shipped_packs();

}  // namespace throng
