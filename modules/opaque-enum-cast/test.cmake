# variants: ninja multi+cmake-4.4 make+cmake-3.22
# tier2: make+cmake-3.22
# The main job, by two added lines, in folders with awkward names.
use(cuda-11.8 gcc-11 pybind11-2.10.0 python-3.9 ${variant})
set(src "${work}/my sources é")
file(COPY "${pybind11}/include" "${pybind11}/share" DESTINATION "${work}/py bind")
write_project(
  "CXX CUDA"
  [[
find_package(pybind11 REQUIRED)
add_library(operators MODULE operators.cu)
set_target_properties(operators PROPERTIES PREFIX ""
  LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
if(FIX)
  find_package(CudaQuirks REQUIRED)
  cuda_quirks_apply(operators)
endif()
target_link_libraries(operators PRIVATE pybind11::module)
]]
)
list(
  APPEND lane
  "-Dpybind11_DIR=${work}/py bind/share/cmake/pybind11"
  "-DPYTHON_EXECUTABLE=${python}"
  -Wno-dev
  -Wno-error=dev
)
if(variant STREQUAL "ninja")
  configure("build it")
  build("build it" FAILS "no matching function for call to")
  expect_explained(opaque-enum-cast)
endif()
configure("build it" -DFIX=ON PRINTS "opaque-enum-cast: fixed")
build("build it" -v PRINTS "-DCUDA_QUIRKS_OPAQUE_ENUM_CAST=1")
run("${python}" "${root}/tests/sources/use_operators.py" "build it" PRINTS "sum 42 size 4 True")
expect_status("build it" opaque-enum-cast fixed probe)

configure("build it")
expect_probes("build it" 0)
build("build it" SILENT "Building|Linking")
