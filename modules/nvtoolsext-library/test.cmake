# variants: system cmake-4.4
# tier2: cmake-4.4
# A package that stops without the library, as libtorch 2.4 does.
use(cuda-13.0 ${variant})
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
if(NOT TARGET CUDA::nvToolsExt)
  message(FATAL_ERROR "Failed to find nvToolsExt")
endif()
add_executable(app nvtx.cpp)
target_link_libraries(app CUDA::nvToolsExt)
]]
)
pair(nvtoolsext-library configure "Failed to find nvToolsExt" -DCUDA_QUIRKS_ENABLE=nvtoolsext)
run(readelf -d with/app SILENT "libnvToolsExt")
# Without the opt-in a search sees the truth, so a project that has a way for NVTX 3 takes it.
configure(plain QUIRKS FAILS "Failed to find nvToolsExt")
