"""Lists what the public headers of one CUDA toolkit declare. Clang does the parsing."""

import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# What a library declares: its kind and its name, and the declaration where that can change.
Inventory = dict[tuple[str, str], str]

C_LIBRARIES = {
    "runtime": ["cuda_runtime_api.h"],
    "driver": ["cuda.h"],
    "cuFFT": ["cufft.h", "cufftXt.h"],
    "cuSPARSE": ["cusparse.h"],
    "cuBLAS": ["cublas_v2.h", "cublasLt.h", "cublasXt.h"],
    "NPP": ["npp.h"],
    "NVTX": [f"nvtx3/nvToolsExt{part}.h" for part in ("", "Cuda", "CudaRt", "Sync")],
}
# The headers to read, and the scopes whose members are public.
CXX_LIBRARIES = {
    "runtime": (r"cuda_runtime\.h", r"(?=cuda|tex|surf)"),
    "Thrust": (
        r"thrust/((iterator|mr|async|random|type_traits|system/cuda)/)?\w+\.h",
        r"thrust::((mr|async|random|placeholders|cuda|system::cuda)::)?",
    ),
    "CUB": (r"cub/((block|warp|device|grid|iterator|thread)/)?\w+\.cuh", r"cub::(Device\w+::)?"),
    "libcu++": (r"cuda/(std/)?[a-z]\w+", r"cuda::((std|mr|ptx)::)?"),
}
HEADERS = {
    "Thrust": r"thrust/.*\.h",
    "CUB": r"cub/.*\.cuh",
    "libcu++": r"cuda/(std/)?\w+",
    "cuFFT": r"cufft\w*\.h",
    "cuSPARSE": r"cusparse\w*\.h",
    "cuBLAS": r"cublas\w*\.h",
    "NPP": r"npp\w*\.h",
    "NVTX": r"(nvtx3/)?nvToolsExt\w*\.h",
    "driver": r"cuda([A-Z]\w*)?\.h",
    "runtime": r"(cuda_|device_|driver_|math_|sm_|surface_|texture_|vector_|host_)\w*\.h",
}
PRIVATE = re.compile(r"(^|[/:])(_|detail\b|internal\b|testing\b|agent\b|specializations\b)")
MACROS = {"Thrust": "THRUST_", "CUB": "CUB_|Cub"}


@dataclass
class Toolkit:
    """The include folders of one release, and the clang that reads them."""

    folders: list[Path]
    clang: str

    def headers(self) -> list[str]:
        """The name of every header."""
        found = (
            str((Path(top) / name).relative_to(folder))
            for folder in self.folders
            for top, names in walk(folder)
            for name in names
        )
        return sorted(set(found))

    def parse(self, headers: list[str], *options: str) -> str:
        """What clang prints of a source that includes `headers`. It goes on past errors."""
        with tempfile.TemporaryDirectory() as scratch:
            # Clang's own CUDA headers include these, whether or not the toolkit has them.
            for name in ("texture_fetch_functions.h", "curand_mtgp32_kernel.h"):
                (Path(scratch) / name).touch()
            search = [f"-isystem{folder}" for folder in (*self.folders, scratch)]
            return subprocess.run(
                [self.clang, "-w", "-ferror-limit=0", *search, *options, "-"],
                input="".join(f"#include <{name}>\n" for name in headers),
                capture_output=True,
                text=True,
                check=False,
            ).stdout

    def macros(self, headers: list[str], *options: str) -> dict[str, str]:
        """The macros that `headers` define."""
        text = self.parse(headers, *options, "-E", "-dM")
        return dict(re.findall(r"^#define (\w+)(.*)$", text, re.MULTILINE))


def walk(folder: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder below `folder` with the names of its files. Packagers link whole folders."""
    entries = sorted(folder.iterdir())
    yield folder, [entry.name for entry in entries if entry.is_file()]
    for entry in entries:
        if entry.is_dir():
            yield from walk(entry)


def enumerators(node: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The names and values of an enumeration."""
    value = -1
    for member in node.get("inner", []):
        if member["kind"] == "EnumConstantDecl":
            given = re.search(r'"kind": "ConstantExpr".*?"value": "(-?\d+)"', json.dumps(member))
            value = int(given[1]) if given else value + 1
            yield member["name"], str(value)


def c_declarations(toolkit: Toolkit, headers: list[str]) -> Inventory:
    """The functions, types, fields, enumerators and macros of C headers."""
    tree = json.loads(toolkit.parse(headers, "-xc", "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    found: Inventory = {}
    for node in tree["inner"]:
        name = node.get("name", "")
        if node["kind"] == "FunctionDecl":
            found["function", name] = re.sub(r"\b(enum|struct) ", "", node["type"]["qualType"])
        elif node["kind"] == "EnumDecl":
            found |= {("enumerator", member): value for member, value in enumerators(node)}
        elif node["kind"] in ("TypedefDecl", "RecordDecl") and name:
            found["type", name] = ""
            for member in node.get("inner", []):
                if member["kind"].endswith("FieldDecl") and "name" in member:
                    found["field", f"{name}.{member['name']}"] = ""
    # A function is known by the name that callers write, whichever version that stands for.
    for name, text in toolkit.macros(headers, "-xc").items():
        target = re.search(r"(\w+)\)?$", text)
        if target and ("function", target[1]) in found:
            found["function", name] = found["function", target[1]]
        elif not re.search(r"_H(PP)?_*$", name):
            found["macro", name] = ""
    return found


def cxx_declarations(toolkit: Toolkit, library: str) -> Inventory:
    """The public names of a C++ library, as CUDA sources see them."""
    wanted, scope = CXX_LIBRARIES[library]
    headers = [name for name in toolkit.headers() if re.fullmatch(wanted, name)]
    options = ["-xcuda", "-std=c++17", "--cuda-host-only", "--cuda-gpu-arch=sm_80", "-nocudalib"]
    options += ["-nocudainc", "-include", "__clang_cuda_runtime_wrapper.h"]
    options += ["-DLIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE"]
    found: Inventory = {}
    for line in set(
        toolkit.parse(headers, *options, "-fsyntax-only", "-Xclang", "-ast-list").split("\n")
    ):
        name = re.sub(r"::((THRUST|CUB|_V)_\d\w*|__\d+)\b", "", line)
        if re.fullmatch(rf"{scope}[A-Za-z]\w*", name) and not PRIVATE.search(name):
            found["name", name] = ""
    for name in toolkit.macros(headers, *options) if library in MACROS else ():
        if re.match(MACROS[library], name):
            found["macro", name] = ""
    if not found:
        raise SystemExit(f"{toolkit.clang} finds nothing of {library} in {toolkit.folders}")
    return found


def inventory(toolkit: Toolkit) -> dict[str, Inventory]:
    """All that each library of `toolkit` declares."""
    libraries: dict[str, Inventory] = {library: {} for library in HEADERS}
    for name in toolkit.headers():
        owners = [library for library, regex in HEADERS.items() if re.fullmatch(regex, name)]
        if owners and not PRIVATE.search(name):
            libraries[owners[0]]["header", name] = ""
    system = ["stdlib.h", "stdio.h", "stdint.h", "stddef.h", "limits.h", "math.h", "string.h"]
    seen = set(c_declarations(toolkit, system))
    for library, headers in C_LIBRARIES.items():
        found = c_declarations(toolkit, headers)
        if not found.keys() - seen:
            raise SystemExit(f"{toolkit.clang} finds nothing of {library} in {toolkit.folders}")
        libraries[library] |= {key: text for key, text in found.items() if key not in seen}
        seen |= found.keys()
    known = {name for _, name in seen}
    for library in CXX_LIBRARIES:
        found = cxx_declarations(toolkit, library)
        libraries[library] |= {key: "" for key in found if key[1] not in known}
    return {
        library: {key: text for key, text in found.items() if not key[1].startswith("_")}
        for library, found in libraries.items()
    }
