# tier2: all
# libtorch 2.1 to 2.4 look for the header, and twice for the library, each in a way of their own.
use_on_path(cuda-13.0)
need(torch-2.1.2)
file(GLOB torch "${tools}/torch-2.1.2/lib/python*/site-packages/torch")
write_project(
  "CXX CUDA"
  [[
list(APPEND CMAKE_MODULE_PATH "${TORCH}/share/cmake/Caffe2")
find_package(CUDAToolkit REQUIRED)
if(NOT TARGET CUDA::nvToolsExt)
  message(FATAL_ERROR "Failed to find nvToolsExt")
endif()
find_library(LIBNVTOOLSEXT libnvToolsExt.so)
add_executable(app nvtx.cpp)
target_link_libraries(app CUDA::nvToolsExt ${LIBNVTOOLSEXT})
]]
)
list(APPEND lane "-DTORCH=${torch}")
# The opt-in comes second, in a folder whose cache has the failed searches.
configure(with QUIRKS FAILS "Failed to find nvToolsExt")
pair(nvtoolsext-library configure "Failed to find nvToolsExt" -DCUDA_QUIRKS_ENABLE=nvtoolsext)
