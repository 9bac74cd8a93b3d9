# variants: cuda-11.2+gcc-10 cuda-13.0+cmake-4.4 cuda-13.0+cmake-3.22
# Where no quirk applies, nothing is printed, compiled for CUDA, or changed.
use(${variant} pybind11-2.10.0 python-3.9)
write_project(
  "CXX CUDA"
  [[
find_package(CUDAToolkit REQUIRED)
add_library(module MODULE operators.cu plain.cpp)
target_include_directories(module PRIVATE "${PYBIND11}" "${PYTHON}")
target_link_libraries(module CUDA::cudart)
if(APPLY)
  find_package(CudaQuirks 1 REQUIRED)
  cuda_quirks_apply(module)
endif()
]]
)
list(
  APPEND lane
  "-DPYBIND11=${pybind11}/include"
  "-DPYTHON=${python_include}"
  "-DCMAKE_CUDA_ARCHITECTURES=75"
  -DCMAKE_BUILD_TYPE=Release
)
configure(without)
configure(with QUIRKS -DAPPLY=ON -DCUDA_QUIRKS_STRICT=ON SILENT "CudaQuirks:")
expect_same_commands(without with)
expect_status(with opaque-enum-cast absent version)
expect_probes(with "[01]")
file(READ "${work}/with/cuda-quirks/probes.log" log)
expect_no_match("${log}" "probe\\.cu")
report_value(schema with schema)
expect_equal("${schema}" 1)
if(variant MATCHES "11.2")
  configure(with -DCUDA_QUIRKS_PROBE=ALL)
  expect_status(with opaque-enum-cast absent probe)
endif()
