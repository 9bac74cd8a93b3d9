# variants: toolchain inject prepare
# CUDA is checked for, then enabled late in a subfolder, with three early defects at once.
use(cuda-11.8)
install_compiler(gcc-11)
file(WRITE "${work}/hook.cmake" "message(STATUS \"the user's hook\")\n")
file(WRITE "${work}/theirs.cmake" "set(CMAKE_CXX_FLAGS_INIT -DTHEIR_TOOLCHAIN)\n")
set(ENV{NVCC_PREPEND_FLAGS} -DPREPENDED)
set(ENV{CUDAARCHS} "30;70")
set(ENV{CUDAFLAGS} "-Os -DFROM_CUDAFLAGS")
list(APPEND lane "-DCMAKE_PROJECT_INCLUDE=${work}/hook.cmake")
list(FILTER lane EXCLUDE REGEX "CUDA_COMPILER")
set(ENV{CUDACXX} "${nvcc}")
set(before "")
if(variant STREQUAL "toolchain")
  set(ENV{CMAKE_TOOLCHAIN_FILE} "${toolchain_file}")
  list(APPEND lane -DCUDA_QUIRKS_CHAINLOAD_TOOLCHAIN=../theirs.cmake)
else()
  list(APPEND lane --toolchain "${work}/theirs.cmake")
endif()
if(variant STREQUAL "inject")
  list(APPEND lane "-DCMAKE_PROJECT_INCLUDE_BEFORE=${root}/cmake/CudaQuirksInject.cmake")
elseif(variant STREQUAL "prepare")
  set(before "find_package(CudaQuirks REQUIRED)\ncuda_quirks_prepare()")
endif()
write_project(CXX "add_subdirectory(gpu)" "${before}")
write_subdirectory(
  gpu
  [[
include(CheckLanguage)
check_language(CUDA)
enable_language(CUDA)
set_source_files_properties(main.cpp PROPERTIES LANGUAGE CUDA)
add_executable(app main.cpp)
target_link_libraries(app m)
]]
)
file(
  WRITE "${src}/gpu/main.cpp"
  [[
#if !defined(PREPENDED) || !defined(FROM_CUDAFLAGS) || !defined(CUDA_QUIRKS_HOST_COMPILER)
#error a flag was lost
#endif
__global__ void kernel() {}
int main() {}
]]
)
configure(
  build
  PRINTS "the user's hook" "Looking for a CUDA compiler - /" "host-compiler: fixed"
  "host-flags: fixed" "gpu-architectures: fixed"
)
build(build)
run(build/gpu/app)
run(grep "CMAKE_CXX_FLAGS:STRING=-DTHEIR_TOOLCHAIN" build/CMakeCache.txt)
configure(build PRINTS "host-compiler: fixed")
build(build PRINTS "no work to do")
