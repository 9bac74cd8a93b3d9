#!/usr/bin/env python3
"""Compares the public headers of CUDA 11.8, 12.9 and the newest 13, and writes docs/old-names.md.

It fails if a name that was removed or changed is neither restored, diagnosed nor left out.
"""

import argparse
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from api_inventory import Inventory, Toolkit, inventory
from lanes import ROOT, TOOLS, fetch

RELEASES = "cuda-11.8", "headers-12.9", "headers-13.5"
MOST_LISTED = 60
HEADING = """# Old names

Every public name and header that CUDA 12.9 no longer has as 11.8 had it, or 13.5 as 12.9 had it,
and what becomes of it. `tools/api_changes.py` writes this page from the headers, as clang 20 reads
them; with `--all` it spells out the long rows. [Old code](old-code.md) says how the fixes work.

A C library is compared by its functions with their types, its types, fields, enumerators with
their values, and macros. A C++ library is compared by its names and headers only, so a changed
overload or template parameter is not seen.
"""


@dataclass(frozen=True)
class Change:
    """A name that is gone, or else declared in another way."""

    library: str
    name: str
    gone: bool


def read_table(path: Path) -> list[tuple[str, str]]:
    """The regex and the text of each line."""
    lines = path.read_text().splitlines()
    parts = (line.partition("  ") for line in lines if line and not line.startswith("#"))
    return [(regex, text) for regex, _, text in parts]


def changes(old: dict[str, Inventory], new: dict[str, Inventory]) -> list[Change]:
    """What `new` lacks of `old`, or declares differently."""
    names = {name for found in new.values() for _, name in found}
    return [
        Change(library, key[1], key[1] not in names)
        for library, found in old.items()
        for key, text in found.items()
        if key[1] not in names or new[library].get(key, text) != text
    ]


class Fates:
    """Says what becomes of a change."""

    def __init__(self, newest: dict[str, Inventory]) -> None:
        self.npp = {name for _, name in newest["NPP"]}
        self.rules = read_table(ROOT / "tools/api_changes.txt")
        self.successors = read_table(ROOT / "modules/retired-api/successors.txt")
        self.calls = read_table(ROOT / "modules/removed-api/names.txt")
        self.texts = {
            folder.name: "".join(path.read_text() for path in files)
            for folder in (path.parent for path in ROOT.glob("modules/*/quirk.cmake"))
            for files in [[folder / "quirk.cmake", *folder.glob("overlay/*/*.h")]]
        }

    def successor(self, name: str) -> str | None:
        """What retired-api advises when nvcc misses `name`."""
        for regex, advice in self.successors:
            scope, _, names = regex.rpartition("::")
            if scope and re.fullmatch(f"{scope}::({names})", name):
                return advice
            if not scope and re.match(f"(cub::)?({names})", f"{name} is not a template"):
                return advice
        return None

    def restores(self, quirk: str, name: str) -> bool:
        """Whether the files of `quirk` bear out that it has `name`."""
        if quirk == "nvtoolsext" or self.npp & {name, f"{name}_Ctx"}:
            return True
        if quirk == "removed-api":
            return any(re.match(regex, name) for regex, _ in self.calls)
        word = re.split(r"[:/.]", re.sub(r"(_iterator)?\.(h|cuh)$", "", name))[-1]
        return re.search(rf"\b{word}\b", self.texts[quirk]) is not None

    def of(self, change: Change) -> str | None:
        """The words for the page, or nothing if the change is not accounted for."""
        if advice := self.successor(change.name):
            return f"**Diagnosed.** {advice}"
        forms = [change.name] if change.gone else [change.name, f"{change.name} changed"]
        for regex, text in self.rules:
            if not any(re.fullmatch(regex, form) for form in forms):
                continue
            if text not in self.texts:
                return f"**Left out.** {text}"
            if self.restores(text, change.name):
                return f"**Restored** by [{text}](catalogue.md#{text})"
            return None
        return None


def cell(names: set[str], most: int) -> str:
    """The names for one row."""
    shown = sorted(names) if len(names) <= most else sorted(names)[:: len(names) // 5]
    text = ", ".join(f"`{name}`" for name in shown)
    return text if len(shown) == len(names) else f"{len(names):,} names, such as {text}"


def main() -> None:
    """Writes the page, or ends with the names that are not accounted for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", nargs="?", type=Path, default=ROOT / "docs/old-names.md")
    parser.add_argument("--all", action="store_true", help="list every name of a long row")
    arguments = parser.parse_args()
    fetch("clang-20", *RELEASES)
    found = []
    for release in RELEASES:
        folders = [TOOLS / release / name for name in ("include", "include/cccl")]
        toolkit = Toolkit(
            [path for path in folders if path.exists()], f"{TOOLS}/clang-20/bin/clang"
        )
        found.append(inventory(toolkit))
    fates = Fates(found[-1])
    rows: dict[str, dict[str | None, set[str]]] = defaultdict(lambda: defaultdict(set))
    for old, new in pairwise(found):
        for change in changes(old, new):
            rows[change.library][fates.of(change)].add(change.name)
    if unknown := sorted(name for row in rows.values() for name in row.get(None, ())):
        raise SystemExit(f"Give these a line in tools/api_changes.txt: {' '.join(unknown)}")
    text = HEADING
    for library in sorted(rows, key=str.lower):
        text += f"\n## {library}\n\n| Names | Fate |\n|---|---|\n"
        for fate in sorted(map(str, rows[library]), key=lambda fate: ("RDL".index(fate[2]), fate)):
            names = rows[library][fate]
            words = re.sub(r"(?<!\*)([_<]|\*(?!\*))", r"\\\1", fate)
            text += f"| {cell(names, len(names) if arguments.all else MOST_LISTED)} | {words} |\n"
    arguments.page.write_text(text)


if __name__ == "__main__":
    main()
