# tier2: all
# What reaches cl.exe, directly and through the real nvcc.exe. cl.exe is a model.
use_windows()
set(modules "Q:\\Cuda Quirks\\modules")
set(repaired "CUDA 13.0.88.*fails as declared.*With the fix: it passes")
at_prompt("cuda-quirks verify \"${modules}\\gpu-architectures\"" PRINTS "${repaired}")
use_model_cl()
at_prompt("cuda-quirks verify \"${modules}\\gpu-architectures\"" PRINTS "MSVC 1944" "${repaired}")

# Every probe of the early stages, and the facts.
write_project(CUDA "")
set(ours "-G Ninja --toolchain \"Q:\\Cuda Quirks\\cmake\\CudaQuirksToolchain.cmake\"")
at_prompt("cmake -S src -B all ${ours} -DCUDA_QUIRKS_PROBE=ALL" FAILS "CMakeCUDACompilerId")
file(READ "${work}/all/cuda-quirks/probes.log" probes)
expect_match("${probes}" "CUDA 13.0.88, MSVC 1944")
expect_no_match("${probes}" "unknown argument")
file(READ "${work}/cl.log" calls)
expect_match("${calls}" "facts.cpp")
expect_no_match("${calls}" " -(v|M|MG|MF|isystem|include|fsyntax-only|pthread) ")

# A C++ project that the Windows CMake and Ninja build, with spaces and drive letters in its paths.
set(src "${work}/my source")
file(WRITE "${src}/uses.cpp" "#include <cuda/std/__cccl/version.h>\n")
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
add_library(uses OBJECT uses.cpp)
target_include_directories(uses SYSTEM PRIVATE "C:/Program Files/CUDA/include")
cuda_quirks_apply(uses)
]]
)
set(unlinked "-DCMAKE_CXX_COMPILER_WORKS=ON -DCMAKE_CXX_ABI_COMPILED=ON -DCMAKE_CXX_COMPILER=cl")
set(package "\"-DCudaQuirks_DIR=Q:\\Cuda Quirks\\cmake\"")
at_prompt(
  "cmake -S \"my source\" -B \"W:\\my build\" -G Ninja ${unlinked} ${package}"
  PRINTS "cccl-include-dir: fixed"
)
at_prompt("cmake --build \"my build\"" PRINTS "Building CXX object")
