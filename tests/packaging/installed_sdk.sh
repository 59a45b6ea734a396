#!/usr/bin/env bash
# Usage: installed_sdk.sh BUILD_FOLDER
# Installs to a new prefix and moves it. The C example, built there by CMake and by pkg-config, must run the
# plaza exactly as the installed command does.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/first" >/dev/null
prefix="$scratch/moved"
mv "$scratch/first" "$prefix"
cd "$scratch"

"$prefix/bin/throng" new plaza.throng --template plaza
"$prefix/bin/throng" export plaza.throng --to bundle --out exported
wanted=$("$prefix/bin/throng" simulate plaza.throng --device native --seconds 25 --json | jq -r .state_hash)

"$prefix/bin/throng" export plaza.throng --to unity --out unity
[[ -s unity/Plugins/libthrong.so ]] || { echo "The Unity package lacks the installed runtime." && exit 1; }

example=$prefix/share/throng/sdk/example
cmake -S "$example" -B by-cmake -G Ninja -DCMAKE_PREFIX_PATH="$prefix" --log-level=WARNING
cmake --build by-cmake
got=$(by-cmake/crowd exported/*.throng-bundle 25)
[[ $got == *"state_hash: $wanted" ]] || { echo "Wanted $wanted, and got: $got" && exit 1; }

PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name throng.pc)")
export PKG_CONFIG_PATH
read -ra flags < <(pkg-config --cflags --libs throng)
cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$example/crowd.c" "${flags[@]}" -o by-pkg-config
library=$(pkg-config --variable=libdir throng)
LD_LIBRARY_PATH=$library ./by-pkg-config exported/*.throng-bundle 1 | grep -q '^footfalls: [1-9]'

if ldd "$library/libthrong.so" | grep -iE 'qt|assimp|opencl|bullet|tbb|fmt'; then
    echo "The runtime must need none of those."
    exit 1
fi

# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/throng"
completes() {
    COMP_WORDS=(throng "${@:2}") COMP_CWORD=$(($# - 1))
    _throng "$prefix/bin/throng"
    [[ ${COMPREPLY[*]} == "$1" ]] || { echo "Completing \"${*:2}\" gave \"${COMPREPLY[*]}\"." && exit 1; }
}
export COMP_WORDS COMP_CWORD
completes simulate sim
completes --template new --temp
completes "godot3 godot4" export --to go

for command in $("$prefix/bin/throng" --help | sed -n '/^Subcommands/,$s/^  \([a-z]\+\) .*/\1/p'); do
    grep -qE "^\.BI? $command\b" "$prefix/share/man/man1/throng.1" || { echo "The manual page lacks $command." && exit 1; }
done
