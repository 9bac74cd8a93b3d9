# variants: shim environment toolchain cmake-4.4
# tier2: toolchain cmake-4.4
# Under the verb, CMake takes the toolchain file's route and records the real compilers: through its
# shim, where a tool calls it by its path, and beside a toolchain file of the user's. FindCUDA is
# reached too, and a later plain build needs no folder of ours.
use_on_path(cuda-11.8)
install_compiler(gcc-11)
set(ENV{CUDA_HOME} "${tools}/cuda-11.8")
write_project(
  "CXX CUDA"
  [[
add_executable(app library.cu library_main.cpp)
find_package(CUDA REQUIRED)
cuda_add_library(old kernel.cu OPTIONS -arch=sm_30)
message(STATUS "theirs=${THEIRS}")
]]
)
set(configure "cmake -S src -B ours -GNinja -DCMAKE_CXX_COMPILER=$(command -v c++)")
set(expected "")
if(variant STREQUAL "environment")
  string(REPLACE "cmake -S" "'${CMAKE_COMMAND}' -S" configure "${configure}")
elseif(variant STREQUAL "toolchain")
  file(WRITE "${work}/theirs.cmake" "set(THEIRS kept)\n")
  string(APPEND configure " --toolchain '${work}/theirs.cmake'")
  set(expected kept)
elseif(variant STREQUAL "cmake-4.4")
  use_on_path(cmake-4.4)
  file(READ "${src}/CMakeLists.txt" text)
  string(REPLACE 3.22 3.2 text "${text}")
  file(WRITE "${src}/CMakeLists.txt" "${text}")
endif()
run(sh -c "${configure} -B bare" FAILS "unsupported GNU version|CMake < 3.5")

# As pip does, this hides what the configure prints.
repaired(sh -c "${configure} >log 2>&1" PRINTS "host-compiler: fixed" "gpu-architectures: fixed")
expect_status(. host-compiler fixed)
run(cat log PRINTS "theirs=${expected} ")
file(REMOVE_RECURSE "${work}/cuda-quirks")
set(logs --exclude=CMakeCache.txt --exclude=*.log --exclude=*.yaml)
run(grep -rl ${logs} "${work}/cuda-quirks" ours STATUS 1)
run(ninja -C ours)
run(ours/app)
