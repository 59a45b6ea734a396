#!/usr/bin/env python3
"""Checks that modules depend one way. Usage: .ci/layers.py [ROOT]

The order is that of the table of modules in docs/architecture.md: a module may include only those above it.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Down to this row, code must build anywhere: for a game, for Windows and for the web.
LAST_PORTABLE = "plugins"
PORTABLE_LIBRARIES = ("Eigen/", "tl/", "throng/")
SYSTEM_HEADERS = {
    "stddef.h", "stdint.h", "immintrin.h", "intrin.h", "fcntl.h", "io.h", "share.h", "unistd.h", "windows.h",
}
THREAD_HEADERS = {"thread", "future"}
PUBLIC_HEADERS = "engine/runtime/include/"

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)')
MODULE_ROW = re.compile(r"^\| `(engine/\w+|plugins|ui|app)` \|", re.MULTILINE)


def module_of(path: str) -> str:
    parts = path.split("/")
    return "/".join(parts[:2]) if parts[0] == "engine" else parts[0]


def fault_in_own(order: list[str], source: str, header: str) -> str | None:
    module, used = module_of(source), module_of(header)
    if ".." in header.split("/"):
        return "includes are written from the repository's root"
    if "/" not in header or used == module:
        return None
    if module == "plugins" and source.count("/") > 1:
        return None if header.startswith(PUBLIC_HEADERS) else "a node pack sees only the public headers"
    if used not in order[: order.index(module)]:
        return f"{module} may use only the modules above it"
    return None


def fault_in_library(order: list[str], source: str, header: str) -> str | None:
    module = module_of(source)
    if re.match(r"Q[A-Zt]", header):
        return None if module in ("ui", "app") else "only ui and app use Qt"
    if order.index(module) > order.index(LAST_PORTABLE):
        return None
    if header in THREAD_HEADERS:
        return "the runtime starts no threads"
    is_standard = re.fullmatch(r"\w+", header) or header in SYSTEM_HEADERS or header.startswith("sys/")
    return None if is_standard or header.startswith(PORTABLE_LIBRARIES) else "the runtime links no library"


def find_faults(root: Path) -> Iterator[str]:
    order = MODULE_ROW.findall((root / "docs/architecture.md").read_text(encoding="utf-8"))
    for top in ("engine", "plugins", "ui", "app"):
        for source in sorted(path for path in (root / top).rglob("*") if path.suffix in (".cpp", ".h", ".hpp")):
            name = source.relative_to(root).as_posix()
            module = module_of(name)
            if module not in order:
                yield f"{name}: {module} has no row in docs/architecture.md"
                continue
            for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
                if found := INCLUDE.match(line):
                    judge = fault_in_own if found[1] == '"' else fault_in_library
                    if fault := judge(order, name, found[2]):
                        yield f"{name}:{number}: {found[2]}: {fault}"


def main() -> int:
    faults = list(find_faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[1]))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
