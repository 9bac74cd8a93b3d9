# variants: modelled modelled+cmake-4.5
# tier2: modelled+cmake-4.5
# A model: CMake's own module stops, in a script that only claims to have that generator.
string(REPLACE modelled system variant "${variant}")
use(${variant})
file(
  WRITE "${work}/model.cmake"
  [[
cmake_minimum_required(VERSION 3.22)
set(CMAKE_GENERATOR "Visual Studio 17 2022")
set(CMAKE_VS_PLATFORM_NAME x64)
set(CMAKE_VS_PLATFORM_TOOLSET v143)
set(CMAKE_CUDA_COMPILER_ID_DIR "${CMAKE_BINARY_DIR}/id")
include(CMakeDetermineCompilerId)
cmake_determine_compiler_id_build(CUDA "" "" CMakeCUDACompilerId.cu)
]]
)
file(WRITE "${work}/CMakeCUDACompilerId.cu.in" "")
run("${cmake}" -DCMAKE_MODULE_PATH=${work} -P model.cmake FAILS "No CUDA (toolset|Toolkit)")
expect_explained(vs-cuda-toolset)
