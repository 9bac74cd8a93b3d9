# An old nvcc is first on PATH. It stays, and the one in CUDA_HOME is named before anything is
# lowered.
need(cuda-13.0)
use_on_path(cuda-12.4)
set(lane "")
set(ENV{CUDA_HOME} "${tools}/cuda-13.0")
set(better "-DCMAKE_CUDA_COMPILER=${tools}/cuda-13.0/bin/nvcc")
write_project("CXX CUDA" "add_library(code STATIC kernel.cu)")
configure(
  lowered QUIRKS -DCMAKE_CUDA_ARCHITECTURES=120
  PRINTS "CMake took nvcc 12.4.*${better}" "too old for 120, and 13.0.*${better}.*became PTX for 90"
)
configure(followed QUIRKS -DCMAKE_CUDA_ARCHITECTURES=120 "${better}" SILENT CudaQuirks)
write_project(CXX "find_package(CUDAToolkit 13 REQUIRED)")
configure(version QUIRKS FAILS "unsuitable version" PRINTS "asks for 13 and finds 12.4.*${better}")
configure(version-followed QUIRKS "${better}")
