use(cuda-12.1 pybind11-2.11.1 python-3.9)
write_project(
  CUDA
  [[
add_library(module OBJECT old_operators.cu)
target_include_directories(module PRIVATE ${HEADERS})
]]
)
pair(
  conversion-operator build "expected template-name"
  "-DHEADERS=${pybind11}/include\;${python_include}"
)
expect_status(with opaque-enum-cast absent)
