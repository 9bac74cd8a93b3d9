# variants: expression quoted
# A pybind11 that the configure cannot see is patched once a source fails. One that a quoted include
# finds beside the source cannot be replaced, so what nvcc makes of it is repaired.
use(cuda-11.8 gcc-11 pybind11-2.10.0 python-3.9)
write_project(
  CUDA
  "add_library(module OBJECT old_operators.cu)
target_include_directories(module PRIVATE ${python_include} $<$<BOOL:ON>:${pybind11}/include>)"
)
if(variant STREQUAL "quoted")
  file(COPY "${pybind11}/include/pybind11" DESTINATION "${src}")
  file(READ "${src}/old_operators.cu" text)
  string(REGEX REPLACE "<(pybind11/[a-z0-9.]+)>" "\"\\1\"" text "${text}")
  file(WRITE "${src}/old_operators.cu" "${text}")
  rescue(with PRINTS "garbled-templates: fixed" SILENT "patched a copy")
else()
  rescue(with PRINTS "opaque-enum-cast: fixed")
endif()
