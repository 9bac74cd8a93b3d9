# variants: clang-14 clang-20 clang-21
# tier2: clang-21
write_project(CUDA "add_executable(app kernel.cu)")
if(variant STREQUAL "clang-14")
  use(cuda-12.4 cmake-4.4)
  use_clang(clang-14 "-isystem ${toolkit}/include")
  pair(clang-new-toolkit configure "no template named 'texture'")
  return()
endif()
use(cuda-13.0 cmake-4.4)
use_clang(${variant} "-isystem ${toolkit}/include")
configure(without FAILS "texture_fetch_functions.h")
expect_explained(clang-new-toolkit)
configure(
  with QUIRKS
  FAILS "clang-new-toolkit: clang 2[01][.0-9]* needs.*Use a newer clang"
  SILENT "file not found"
)
configure(followed QUIRKS "-DCMAKE_CUDA_COMPILER=${nvcc}" -DCMAKE_CUDA_FLAGS=)
build(followed)
if(variant STREQUAL "clang-21")
  # The first remedy, with an older CMake and with Thrust.
  set(cmake "${CMAKE_COMMAND}")
  use_clang(clang-22)
  write_project(CUDA "add_library(app OBJECT thrust_device.cu)")
  configure(newer QUIRKS)
  build(newer)
endif()
