# tier2: all
# What reaches cl.exe, directly and through the real nvcc.exe. cl.exe is a model.
use_windows()
set(verify "cuda-quirks verify \"Q:\\Cuda Quirks\\modules\\gpu-architectures\"")
# Its example is sm_30, whose warps run in step.
set(refused "CUDA 13.0.88.*fails as declared.*on Windows nvcc 13.0.88 cannot be made to keep it")
at_prompt("${verify}" STATUS 1 PRINTS "${refused}")
use_model_cl()
at_prompt("${verify}" STATUS 1 PRINTS "MSVC 1944" "${refused}")

# Every probe of the early stages, and the facts.
write_project(CUDA "")
set(ours "-G Ninja --toolchain \"Q:\\Cuda Quirks\\cmake\\CudaQuirksToolchain.cmake\"")
at_prompt(
  "cmake -S src -B all ${ours} -DCUDA_QUIRKS_PROBE=ALL -DCMAKE_CUDA_ARCHITECTURES=70"
  FAILS "CMakeCUDACompilerId"
  PRINTS "gpu-architectures: fixed: .*70.*75"
)
file(READ "${work}/all/cuda-quirks/probes.log" probes)
expect_match("${probes}" "CUDA 13.0.88, MSVC 1944")
expect_no_match("${probes}" "unknown argument")
file(READ "${work}/cl.log" calls)
expect_match("${calls}" "facts.cpp")
expect_no_match("${calls}" " -(v|M|MG|MF|isystem|include|fsyntax-only|pthread) ")

# A C++ project that the Windows CMake and Ninja build, with spaces and drive letters in its paths.
# No launcher runs there, so it names its quirk.
set(src "${work}/my source")
file(WRITE "${src}/uses.cpp" "#include <cuda/std/__cccl/version.h>\n")
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
add_library(uses OBJECT uses.cpp)
target_include_directories(uses SYSTEM PRIVATE "C:/Program Files/CUDA/include")
cuda_quirks_apply(uses QUIRKS cccl-include-dir)
]]
)
set(unlinked "-DCMAKE_CXX_COMPILER_WORKS=ON -DCMAKE_CXX_ABI_COMPILED=ON -DCMAKE_CXX_COMPILER=cl")
set(package "\"-DCudaQuirks_DIR=Q:\\Cuda Quirks\\cmake\"")
at_prompt(
  "cmake -S \"my source\" -B \"W:\\my build\" -G Ninja ${unlinked} ${package}"
  PRINTS "cccl-include-dir: fixed"
)
at_prompt("cmake --build \"my build\"" PRINTS "Building CXX object")
