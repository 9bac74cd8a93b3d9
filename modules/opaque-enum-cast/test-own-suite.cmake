# tier2: all
# pybind11's operator and STL binder tests, against the last affected headers.
use(cuda-11.8 gcc-11 pybind11-2.10.0 python-3.9)
need(pybind11-source)
write_project(
  CUDA
  [[
set(sources "${SUITE}/test_operator_overloading.cpp" "${SUITE}/test_stl_binders.cpp")
set_source_files_properties(${sources} PROPERTIES LANGUAGE CUDA)
add_library(suite OBJECT ${sources})
target_include_directories(suite PRIVATE "${PYBIND11}" "${PYTHON}")
]]
)
pair(
  opaque-enum-cast build "no matching function" "-DSUITE=${tools}/pybind11-source/tests"
  "-DPYBIND11=${pybind11}/include" "-DPYTHON=${python_include}"
)
