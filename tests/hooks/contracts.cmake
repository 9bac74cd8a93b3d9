# variants: system cmake-3.22 cmake-4.4 cmake-4.5
# tier2: cmake-4.5
# Each CMake of the tests keeps every contract of hooks/contracts.cmake. Under STRICT, one that is
# broken is an error.
use(cuda-13.0 ${variant})
write_subdirectory(
  finished
  "add_definitions(-Os)\nadd_library(modern OBJECT kernel.cu)\nadd_subdirectory(../twice one)"
)
write_subdirectory(twice "")
write_project(
  CXX
  [[
include(CheckLanguage)
check_language(CUDA)
enable_language(CUDA)
add_subdirectory(finished)
add_subdirectory(twice)
set(CMAKE_CUDA_FLAGS -Og)
try_compile(works "${CMAKE_BINARY_DIR}/check" "${CMAKE_SOURCE_DIR}/kernel.cu")
message(STATUS "the check says ${works}")
if(POLICY CMP0146)
  cmake_policy(SET CMP0146 OLD)
endif()
find_package(CUDA REQUIRED)
cuda_add_library(legacy STATIC kernel.cu OPTIONS -Os)
]]
)
set(ENV{CUDACXX} "${nvcc}")
set(ENV{CUDAFLAGS} -Ofast)
use_classic_layout()
configure(build QUIRKS -DCUDA_QUIRKS_STRICT=ON PRINTS "the check says TRUE")
build(build)
