# tier2: all
# A unit of a C++ module gets its fix, and its importer then works.
use(cuda-13.0 cmake-4.4 gcc-15)
file(
  WRITE "${src}/old.cppm"
  [[
module;
#include <cuda_runtime_api.h>
export module old;
export int finish() { return cudaThreadSynchronize() == cudaDeviceSynchronize(); }
]]
)
file(WRITE "${src}/main.cpp" "import old;\nint main() { return finish() ? 0 : 1; }\n")
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
add_executable(app main.cpp)
target_sources(app PRIVATE FILE_SET CXX_MODULES FILES old.cppm)
target_compile_features(app PRIVATE cxx_std_20)
target_link_libraries(app CUDA::cudart_static)
]]
  "cmake_policy(VERSION 3.28)"
)
pair(removed-api build cudaThreadSynchronize "-DCMAKE_CXX_COMPILER=${host}")
