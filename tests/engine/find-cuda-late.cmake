# Fixes that need targets reach FindCUDA's own commands, and early ones a try_compile of a whole
# FindCUDA project.
use(cuda-13.0)
use_classic_layout()
file(WRITE "${src}/old.cu" "#include <cuda/std/cstddef>\n")
write_project(
  CXX
  [[
string(APPEND CMAKE_CXX_FLAGS " -std=c++14")
find_package(CUDA REQUIRED)
try_compile(works "${PROJECT_BINARY_DIR}/check" "${PROJECT_SOURCE_DIR}/check" Check CMAKE_FLAGS
  "-DCUDA_TOOLKIT_ROOT_DIR=${CUDA_TOOLKIT_ROOT_DIR}")
message(STATUS "the check says ${works}")
set(CUDA_NVCC_FLAGS "-std=c++14 -gencode arch=compute_70,code=sm_70")
cuda_add_library(old STATIC old.cu)
cuda_add_library(bystander STATIC kernel.cu)
]]
)
write_subdirectory(
  check
  [[
cmake_minimum_required(VERSION 3.22)
project(Check CXX)
find_package(CUDA REQUIRED)
cuda_add_library(check STATIC kernel.cu OPTIONS -arch=sm_50)
]]
)
configure(without PRINTS "the check says FALSE")
build(without FAILS "Unsupported gpu")
rescue(with PRINTS "the check says TRUE" "gpu-architectures" "raised old.cu ")
changed_sources(changed with)
expect_equal("${changed}" old.cu)
