from pathlib import Path
from typing import List

from spack_repo.builtin.build_systems.cmake import CMakePackage
from spack_repo.builtin.build_systems.cuda import CudaPackage

from spack.package import *


class CudaQuirksExample(CMakePackage, CudaPackage):
    """A pybind11 module that needs no edit to build with CUDA 11.8: one dependency fixes it."""

    git = Path(__file__).resolve().parents[6].as_uri()
    root_cmakelists_dir = "examples/pybind11"

    license("BSD-3-Clause")

    version("main", branch="main")

    requires("+cuda")
    conflicts("cuda_arch=none", msg="name a GPU, such as cuda_arch=80")

    depends_on("cxx", type="build")
    # The last toolkit that garbles pybind11's operators.
    depends_on("cuda@11.8")
    depends_on("python", type=("build", "link", "run"))
    depends_on("py-pybind11@2.10.0", type=("build", "link"))
    depends_on("cuda-quirks", type="build")

    def cmake_args(self) -> List[str]:
        return [
            self.define("WITH_CUDA_QUIRKS", False),
            self.define_from_variant("CMAKE_CUDA_ARCHITECTURES", "cuda_arch"),
        ]
