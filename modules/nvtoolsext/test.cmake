# variants: system cmake-4.4
use(cuda-13.0 ${variant})
write_project(CXX "add_subdirectory(nested)")
write_subdirectory(
  nested
  [[
find_package(CUDAToolkit REQUIRED)
add_executable(app nvtx.cpp)
set_target_properties(app PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
target_link_libraries(app CUDA::nvToolsExt)
add_executable(by_flag nvtx.cpp)
target_link_libraries(by_flag CUDA::toolkit -lnvToolsExt)
]]
)
pair(nvtoolsext configure "CUDA::nvToolsExt.* but the target was not found")
