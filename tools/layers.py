#!/usr/bin/env python3
"""Checks the rules of docs/architecture.md: who may call what, and who may know what.

Usage: tools/layers.py [ROOT]
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = (
    "base toolchain fix probe catalogue judge report project launcher apply hooks gpu cli".split()
)
PRIVATE_FUNCTION = re.compile(r"\b_cuda_quirks_[a-z0-9_]+\b")
DEFINITION = re.compile(r"^(?:function|macro)\((\w+)", re.MULTILINE)
FORBIDDEN_IN_QUIRKS = re.compile(
    r"(?i:\b_cuda_quirks\w*|\b[gs]et_(\w+_)?propert(y|ies)\b|\bcmake_language\b|\bvariable_watch\b)"
    r"|\bCACHE\b|\bENV\{|\$\{CMAKE_(?!MATCH_|CURRENT_(FUNCTION_)?LIST_DIR)\w+"
)
INSIDE_CMAKE = re.compile(
    r"\bvariable_watch\b|\bCMAKE_ROOT\b|\b_CMAKE_\w+|\b_D_CMAKE\w+|\b_cuda_found_\w+"
    r"|\bCMAKE_CUDA_(COMPILER_ID_RUN|INFORMATION_LOADED|COMPILER_LIBRARY_ROOT|HOST_LINK_LAUNCHER"
    r"|HOST_IMPLICIT_\w+|ARCHITECTURES_NATIVE)\b|\bCUDA_WRAP_OPTION\w+|\bcustom_target_script\w*"
)
STORE = re.compile(r"\bcuda_quirks:(?!:)")
REGEX_CALL = re.compile(r'REGEX\s+(?:MATCH|MATCHALL|REPLACE)\s+"((?:[^"\\]|\\.)*)"', re.DOTALL)


def code_of(path: Path) -> str:
    """The text of a CMake file, with its comments blanked and its line numbers kept."""
    comment = r"(?s:#\[(=*)\[.*?\]\1\])|^[ \t]*#.*"
    return re.sub(comment, lambda m: "\n" * m[0].count("\n"), path.read_text(), flags=re.MULTILINE)


def where(path: Path, code: str, match: re.Match[str]) -> str:
    """The file and line of a match."""
    line = code.count("\n", 0, match.start()) + 1
    return f"{path}:{line}"


def check_engine(root: Path, ids: list[str]) -> Iterator[str]:
    """Finds upward calls, twin functions, ids of quirks, and private names outside hooks/."""
    files = {path: code_of(path) for path in sorted(root.glob("cmake/detail/*/*.cmake"))}
    homes = {
        name: path.parent.name for path, code in files.items() for name in DEFINITION.findall(code)
    }
    counts = Counter(name for code in files.values() for name in DEFINITION.findall(code))
    yield from (f"{name} is defined twice" for name, count in counts.items() if count > 1)
    any_id = re.compile(rf"(?<![-\w])({'|'.join(ids)})(?![-\w])")
    for path, code in files.items():
        layer = path.parent.name
        if layer not in LAYERS:
            yield f"{path}: {layer} is no layer"
            continue
        for match in PRIVATE_FUNCTION.finditer(code):
            home = homes.get(match[0], layer)
            if home in LAYERS and LAYERS.index(home) > LAYERS.index(layer):
                yield f"{where(path, code, match)}: {layer} calls {match[0]} of {home}, above it"
        for match in any_id.finditer(code):
            yield f"{where(path, code, match)}: the engine names the quirk {match[0]}"
        for match in INSIDE_CMAKE.finditer(code if layer != "hooks" else ""):
            yield f"{where(path, code, match)}: {match[0]} belongs in hooks/"
        for match in STORE.finditer(code if path.name != "store.cmake" else ""):
            yield f"{where(path, code, match)}: only base/store.cmake may touch the store"


def check_circles(root: Path) -> Iterator[str]:
    """Finds files that call each other, however far round."""
    files = {path: code_of(path) for path in sorted(root.glob("cmake/**/*.cmake"))}
    homes = {name: path for path, code in files.items() for name in DEFINITION.findall(code)}
    calls = {
        path: {homes.get(name, path) for name in PRIVATE_FUNCTION.findall(code)} - {path}
        for path, code in files.items()
    }
    while True:
        try:
            TopologicalSorter(calls).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
            yield "a circle: " + " calls ".join(str(path.relative_to(root)) for path in circle)
            calls[circle[0]].remove(circle[1])


def check_quirks(root: Path) -> Iterator[str]:
    """Finds what a quirk reads or changes behind the judge's back."""
    for path in sorted(root.glob("modules/*/*.cmake")):
        code = "" if path.name.startswith("test") else code_of(path)
        for match in FORBIDDEN_IN_QUIRKS.finditer(code):
            yield f"{where(path, code, match)}: a quirk may not use {match[0]}"


def check_regexes(root: Path) -> Iterator[str]:
    """Finds regexes that can match an empty text, which stops a configure before CMake 4.1."""
    for path in sorted([*root.glob("cmake/**/*.cmake"), *root.glob("modules/*/*.cmake")]):
        code = "" if path.name.startswith("test") else code_of(path)
        for match in REGEX_CALL.finditer(code):
            shape = re.sub(
                r"\$\{[^}]*\}+|\\\\.|\[\^?\]?[^]]*\]|\\.", "x", match[1], flags=re.DOTALL
            )
            if re.search(shape, ""):
                yield f"{where(path, code, match)}: this regex can match an empty text"


def main() -> int:
    """Prints each breach, and fails if there is one."""
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    ids = [path.parent.name for path in root.glob("modules/*/quirk.cmake")]
    breaches = [*check_engine(root, ids), *check_circles(root)]
    breaches += [*check_quirks(root), *check_regexes(root)]
    for breach in breaches:
        print(breach)
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())
