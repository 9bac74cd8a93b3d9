# tier2: all
# pybind11's own build, added as a subdirectory, and its own way of making a module.
use(cuda-12.1 python-3.9)
need(pybind11-source)
write_project(
  "CXX CUDA"
  [[
add_subdirectory("${SOURCES}" pybind11)
pybind11_add_module(operators NO_EXTRAS operators.cu)
]]
)
list(APPEND lane "-DSOURCES=${tools}/pybind11-source" "-DPYTHON_EXECUTABLE=${python}")
pair(conversion-operator build "expected template-name")
run("${python}" "${root}/tests/sources/use_operators.py" with PRINTS "sum 42")
