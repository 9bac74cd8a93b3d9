# variants: cuda-11.8+gcc-11 cuda-12.1
# tier2: all
# pybind11's own operator tests pass on unpatched headers, by the remedy that its two quirks name.
use(${variant} pybind11-2.10.0 python-3.9)
need(pybind11-source pytest)
set(suite "${tools}/pybind11-source/tests")
write_project(
  CUDA
  [[
set(sources "${SUITE}/pybind11_tests.cpp" "${SUITE}/test_operator_overloading.cpp")
set_source_files_properties(${sources} PROPERTIES LANGUAGE CUDA)
add_library(pybind11_tests MODULE ${sources})
set_target_properties(pybind11_tests PROPERTIES PREFIX "")
target_include_directories(pybind11_tests PRIVATE "${PYBIND11}" "${PYTHON}")
]]
)
rescue(
  with "-DSUITE=${suite}" "-DPYBIND11=${pybind11}/include" "-DPYTHON=${python_include}"
  -DCUDA_QUIRKS_DISABLE=opaque-enum-cast,conversion-operator -DCUDA_QUIRKS_ENABLE=garbled-templates
  PRINTS "garbled-templates: fixed" SILENT "patched a copy"
)
file(
  COPY "${suite}/conftest.py" "${suite}/env.py" "${suite}/test_operator_overloading.py"
  DESTINATION "${work}/with"
)
set(ENV{PYTHONPATH} "${tools}/pytest:${work}/with")
run("${python}" -m pytest with/test_operator_overloading.py PRINTS " 5 passed" SILENT skipped)
