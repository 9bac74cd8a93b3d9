#!/usr/bin/env python3
"""Builds a sample project over nvcc by host compiler by glibc, without and with CudaQuirks.

Writes docs/matrix.md. Finished cells are kept in the work folder, so a second run resumes; cells
that went wrong run again. Exits with 1 if a cell is broken or a gate disagrees with its probe.
"""

import argparse
import json
import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path

from lanes import ROOT, TOOLCHAIN_FILE, TOOLS, fetch, pybind11_arguments, run

TOOLKITS = "11.2 11.8 12.0 12.1 12.2 12.4 12.6 12.8 12.9 13.0 13.1 13.2".split()
# A compiler from the cache or from PATH, and the glibc that replaces its own.
HOSTS = [
    ("gcc-10", ""),
    ("gcc-11", ""),
    ("g++-12", ""),
    ("gcc-13", ""),
    ("gcc-15", ""),
    ("clang++-14", ""),
    ("gcc-11", "glibc-2.41"),
    ("g++-12", "glibc-2.43"),
]


@dataclass
class Cell:
    """The outcome for one toolkit and one host."""

    host: str
    glibc: str
    result: str
    quirks: list[str]
    problems: list[str] = field(default_factory=list)


def host_compiler(name: str, glibc: str, folder: Path) -> Path:
    """The compiler, wrapped so that it builds and runs on `glibc` if one is given."""
    compiler = TOOLS / name / "bin/g++" if name.startswith("gcc-") else Path("/usr/bin") / name
    if not glibc:
        return compiler
    libraries = TOOLS / glibc / "usr/lib/x86_64-linux-gnu"
    wrapper = folder / "g++"
    wrapper.write_text(
        f"#!/bin/sh\nexec '{compiler}' '--sysroot={TOOLS / glibc}' '-B{libraries}' "
        f"'-Wl,-rpath,{libraries}' "
        f"'-Wl,--dynamic-linker={libraries}/ld-linux-x86-64.so.2' \"$@\"\n"
    )
    wrapper.chmod(0o755)
    return wrapper


def builds(build: Path) -> tuple[bool, str]:
    """Whether the configured sample builds, and its program gives the right answers."""
    built, log = run("ninja", "-C", build, "-j1")
    return run(build / "app") if built else (False, log)


def verdicts(build: Path) -> dict[str, dict[str, str]]:
    """The report's entries by id."""
    report = json.loads((build / "cuda-quirks/report.json").read_text())
    return {entry["id"]: entry for entry in report["quirks"]}


def disagreements(build: Path) -> list[str]:
    """Probes everything, and lists the quirks whose version gate said something else."""
    gated = verdicts(build)
    probed_all, log = run("cmake", build, "-DCUDA_QUIRKS_PROBE=ALL")
    if not probed_all:
        return [f"the configure with CUDA_QUIRKS_PROBE=ALL failed: {log[-2000:]}"]
    found = []
    for name, probed in verdicts(build).items():
        gate = gated[name]
        differs = gate["evidence"] == "version" and gate["status"] != probed["status"]
        if differs or probed["status"] == "unknown":
            found.append(
                f"{name}: gate {gate['status']}, probe {probed['status']}: {probed['detail']}"
            )
    return found


def measure(toolkit: str, name: str, glibc: str, folder: Path) -> Cell:
    """Builds one cell in `folder`."""
    compiler = host_compiler(name, glibc, folder)
    prefix = TOOLS / f"cuda-{toolkit}"
    configure = ["cmake", "-GNinja", "-S", ROOT / "tools/matrix_sample", *pybind11_arguments()]
    configure += [f"-DCMAKE_CUDA_COMPILER={prefix}/bin/nvcc"]
    configure += [f"-DCMAKE_{role}_COMPILER={compiler}" for role in ("CXX", "CUDA_HOST")]
    plain, ours = folder / "without", folder / "with"
    works = run(*configure, "-B", plain)[0] and builds(plain)[0]
    configured, log = run(*configure, "-B", ours, "--toolchain", TOOLCHAIN_FILE)
    if not (ours / "cuda-quirks/report.json").exists():
        return Cell(name, glibc, "broken", [], [log[-2000:]])

    facts = json.loads((ours / "cuda-quirks/report.json").read_text())["toolchain"]
    quirks = [key for key, entry in verdicts(ours).items() if entry["status"].endswith("fixed")]
    cell = Cell(re.sub(r"\.\d+$", "", facts["host_compiler"]), facts["glibc"], "broken", quirks)
    if not configured:
        # Only a pair that NVIDIA refuses may stop, and only with our message.
        if not works and "CudaQuirks: host-compiler: nvcc" in log and "#error" not in log:
            cell.result = "diagnosed"
    elif works:
        commands = [run("ninja", "-C", build, "-t", "commands")[1] for build in (plain, ours)]
        log = "it works without us, and we changed its commands: " + ", ".join(quirks)
        cell.result = "works" if commands[0] == commands[1] else "broken"
    else:
        built, log = builds(ours)
        cell.result = "fixed" if built else "broken"
    if cell.result == "broken":
        cell.problems.append(log[-2000:])
    elif configured:
        cell.problems += disagreements(ours)
    return cell


def resume(toolkit: str, name: str, glibc: str, work: Path) -> Cell:
    """The stored cell if it went well, else a fresh one."""
    folder = work / f"{toolkit}_{name}_{glibc}".rstrip("_")
    stored = work / f"{folder.name}.json"
    if stored.exists():
        return Cell(**json.loads(stored.read_text()))
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    cell = measure(toolkit, name, glibc, folder)
    print(folder.name, cell.result, *cell.quirks, *cell.problems, flush=True)
    if not cell.problems:
        (folder / "cell.json").write_text(json.dumps(asdict(cell)))
        (folder / "cell.json").replace(stored)
        shutil.rmtree(folder)
    return cell


def page(rows: list[list[Cell]]) -> str:
    """The text of docs/matrix.md."""
    cells = [cell for row in rows for cell in row]
    count = {
        word: sum(cell.result == word for cell in cells)
        for word in ("works", "fixed", "diagnosed", "broken")
    }
    quirks = sorted({quirk for cell in cells if cell.result == "fixed" for quirk in cell.quirks})
    letters = {quirk: chr(ord("a") + index) for index, quirk in enumerate(quirks)}
    table = [
        "| nvcc | " + " | ".join(f"{cell.host}, glibc {cell.glibc}" for cell in rows[-1]) + " |",
        "|---" * (len(HOSTS) + 1) + "|",
    ]
    for toolkit, row in zip(TOOLKITS, rows, strict=True):
        texts = [
            f"**fixed** ({' '.join(letters[quirk] for quirk in cell.quirks)})"
            if cell.result == "fixed"
            else cell.result
            for cell in row
        ]
        table.append(f"| {toolkit} | " + " | ".join(texts) + " |")
    template = (ROOT / "tools/matrix_sample/page.md").read_text()
    return template.format(
        total=len(cells),
        ours=count["works"] + count["fixed"],
        table="\n".join(table),
        legend=", ".join(f"({letter}) `{quirk}`" for quirk, letter in letters.items()),
        disagreeing=sum(bool(cell.problems) and cell.result != "broken" for cell in cells),
        cmake=run("cmake", "--version")[1].split()[2],
        **count,
    )


def main() -> int:
    """Runs every cell and writes the page."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--work", type=Path, default=ROOT / "build-matrix", help="delete it to start afresh"
    )
    work = parser.parse_args().work.resolve()
    cached = {name for host in HOSTS for name in host if name.startswith(("gcc-", "glibc-"))}
    fetch(*(f"cuda-{toolkit}" for toolkit in TOOLKITS), *cached, "pybind11-2.10.0", "python-3.9")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [
            [pool.submit(resume, toolkit, *host, work) for host in HOSTS] for toolkit in TOOLKITS
        ]
        rows = [[job.result() for job in row] for row in jobs]
    (ROOT / "docs/matrix.md").write_text(page(rows))
    return int(any(cell.problems for row in rows for cell in row))


if __name__ == "__main__":
    sys.exit(main())
