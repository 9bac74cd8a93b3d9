# A fix adds no need of a library, and no work for a second build.
use(cuda-12.4)
file(WRITE "${src}/main.cpp" "int main() {}\n")
file(WRITE "${src}/part.cpp" "int part;\n")
write_project(
  "CXX CUDA"
  [[
find_package(CUDAToolkit REQUIRED)
add_library(objects OBJECT part.cpp)
target_link_libraries(objects PRIVATE CUDA::nvrtc)
add_executable(loose main.cpp $<TARGET_OBJECTS:objects>)
add_executable(idle main.cpp)
target_link_options(idle PRIVATE LINKER:--as-needed)
target_link_libraries(idle CUDA::nvrtc)
add_custom_command(OUTPUT made.cu
  COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_SOURCE_DIR}/kernel.cu" made.cu)
add_library(made OBJECT made.cu)
]]
)
configure(build QUIRKS)
build(build)
run(readelf -d build/idle SILENT libnvrtc)
configure(build)
build(build PRINTS "no work to do")
