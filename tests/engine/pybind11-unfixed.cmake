use(cuda-11.8 gcc-11 pybind11-2.10.0)
file(COPY "${pybind11}/include/pybind11" DESTINATION "${src}")
write_project(
  CUDA
  "add_library(module OBJECT module.cu)\ntarget_include_directories(module PRIVATE .)"
)
file(WRITE "${src}/module.cu" "#include <pybind11/pybind11.h>\n")
file(READ "${src}/pybind11/pybind11.h" text)
string(REPLACE "L, R> &op, const" "L, R> &renamed, const" text "${text}")
file(WRITE "${src}/pybind11/pybind11.h" "${text}")
configure(build QUIRKS PRINTS "Warning.*unfixed: .*no patch fits.*Use pybind11 2.10.1")
expect_status(build opaque-enum-cast unfixed probe)
configure(build -DCUDA_QUIRKS_STRICT=yes FAILS "STRICT is on.*no patch fits")
configure(build -DCUDA_QUIRKS_DISABLE=Opaque-Enum-Cast SILENT "CudaQuirks:")
expect_status(build opaque-enum-cast skipped none)
