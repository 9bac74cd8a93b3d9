# variants: 2.9.2 2.0.0 2.1.1 2.2.4 2.3.0 2.4.3 2.5.0 2.6.1 2.7.1 2.8.1 2.9.1 2.10.0
# tier2: 2.0.0 2.1.1 2.2.4 2.3.0 2.4.3 2.5.0 2.6.1 2.7.1 2.8.1 2.9.1 2.10.0
# nvcc 11.8 forced onto GCC 12 has both defects, and one copy gets both patches.
use(cuda-11.8 pybind11-${variant} python-3.9)
write_project(
  CUDA
  [[
add_library(module OBJECT old_operators.cu)
target_include_directories(module PRIVATE "${PYBIND11}" "${PYTHON}")
]]
)
configure(
  with QUIRKS "-DPYBIND11=${pybind11}/include" "-DPYTHON=${python_include}"
  -DCMAKE_CUDA_FLAGS=-allow-unsupported-compiler
)
build(with)
expect_status(with opaque-enum-cast fixed probe)
expect_status(with conversion-operator fixed probe)
file(GLOB copies "${work}/with/cuda-quirks/patched/*")
expect_no_match("${copies}" ";")
