#!/usr/bin/env bash
# Usage: web_export.sh THRONG [PICTURE]
# Exports the plaza for the web, under a name that would be markup, and runs it in Chromium.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
project="$scratch/<b>Plaza & \"广场\".throng"
"$1" new "$project" --template plaza
"$1" export "$project" --to web --out "$scratch/site"
node "$(dirname "${BASH_SOURCE[0]}")/../node/web_page.js" "$scratch/site" "${@:2}"
