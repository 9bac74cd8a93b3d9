use(cuda-13.0)
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
add_executable(app properties.cpp)
target_link_libraries(app CUDA::cudart_static)
]]
)
pair(device-prop-fields build "no member named .*clockRate" -DCUDA_QUIRKS_ENABLE=device-prop-fields)
configure(with -DCUDA_QUIRKS_ENABLE= SILENT "CudaQuirks:")
expect_status(with device-prop-fields advisory)
expect_same_commands(without with)
