#!/usr/bin/env bash
# The check of the modules' order passes a sound tree, and names each kind of wrong include.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints what the check says of a tree with one source of one include.
verdict() {
    rm -rf "${scratch:?}"/*
    mkdir -p "$scratch/docs" "$scratch/$(dirname "$1")"
    cp "$root/docs/architecture.md" "$scratch/docs"
    echo "#include $2" >"$scratch/$1"
    if "$root/.ci/layers.py" "$scratch" 2>&1; then echo passes; else echo fails; fi
}

expect() {
    local said
    said=$(verdict "$1" "$2")
    # shellcheck disable=SC2053 # The expectation is a pattern.
    [[ $said == $3 ]] || { echo "$1 including $2: expected $3, but: $said" && exit 1; }
}

expect engine/crowd/a.cpp '"engine/graph/graph.h"' passes
expect engine/bake/a.cpp '<fmt/core.h>' passes
expect ui/a.cpp '<QString>' passes
expect engine/graph/a.cpp '"engine/crowd/crowd.h"' 'engine/graph/a.cpp:1:*above it*fails'
expect engine/graph/a.cpp '"../crowd/crowd.h"' '*root*fails'
expect engine/workspace/a.h '"ui/studio/studio.h"' '*above it*fails'
expect ui/a.cpp '"tests/support/folders.h"' '*above it*fails'
expect engine/bake/a.cpp '<QString>' '*Qt*fails'
expect engine/crowd/a.cpp '<fmt/core.h>' '*no library*fails'
expect engine/crowd/a.cpp '<thread>' '*no threads*fails'
expect plugins/groups/a.cpp '"engine/core/math.h"' '*public headers*fails'
expect engine/unlisted/a.cpp '<vector>' '*no row*fails'
