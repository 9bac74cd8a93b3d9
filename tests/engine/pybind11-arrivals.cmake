# However pybind11 reaches a target, the target reads a patched copy of that very one.
use(cuda-11.8 gcc-11 pybind11-2.10.0)
need(pybind11-2.9.2 pybind11-2.10.1)
file(COPY "${tools}/pybind11-2.9.2/include" DESTINATION "${src}/vendored")
file(
  WRITE "${src}/vendored/CMakeLists.txt"
  [[
add_library(headers INTERFACE)
add_library(vendored::headers ALIAS headers)
target_include_directories(headers SYSTEM INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
]]
)
file(COPY "${pybind11}/include/" DESTINATION "${work}/crlf")
file(READ "${work}/crlf/pybind11/pybind11.h" text)
string(REPLACE "\n" "\r\n" text "${text}")
file(WRITE "${work}/crlf/pybind11/pybind11.h" "${text}")
write_subdirectory(
  found
  [[
set(PYBIND11_NOPYTHON ON)
find_package(pybind11 REQUIRED)
add_library(middle INTERFACE)
target_link_libraries(middle INTERFACE pybind11::headers)
]]
)
write_project(
  "CXX CUDA"
  [[
find_package(CudaQuirks REQUIRED)
foreach(name fetched indirect bare safe safe_first unapplied by_interface)
  add_library(${name} OBJECT uses_pybind.cu plain.cpp)
endforeach()
add_library(group INTERFACE)
cuda_quirks_apply(fetched indirect bare safe safe_first group)
include(FetchContent)
FetchContent_Declare(vendored SOURCE_DIR "${CMAKE_SOURCE_DIR}/vendored")
FetchContent_MakeAvailable(vendored)
add_subdirectory(found)
target_link_libraries(fetched vendored::headers)
target_link_libraries(indirect PRIVATE $<BUILD_INTERFACE:middle>)
target_include_directories(bare PRIVATE ../crlf)
target_include_directories(safe PRIVATE "${SAFE}")
target_include_directories(safe_first PRIVATE "${SAFE}")
target_link_libraries(safe_first middle)
target_link_libraries(unapplied middle)
target_link_libraries(by_interface group middle)
cuda_quirks_status(opaque-enum-cast status)
message(STATUS "status: ${status}")
]]
)
configure(
  build "-Dpybind11_DIR=${pybind11}/share/cmake/pybind11" "-DSAFE=${tools}/pybind11-2.10.1/include"
  PRINTS "status: fixed"
)
set(targets fetched indirect bare by_interface)
set(minors 9 10 10 10)
foreach(target minor IN ZIP_LISTS targets minors)
  compile_command(command build ${target} plain.cpp)
  string(REGEX MATCH " -I([^ ]+)" first "${command}")
  set(copy "${CMAKE_MATCH_1}/pybind11")
  expect_match("${copy}" "/cuda-quirks/patched/")
  file(READ "${copy}/pybind11.h" text)
  expect_no_match("${text}" "detail::op_<")
  file(STRINGS "${copy}/detail/common.h" version REGEX "define PYBIND11_VERSION_MINOR")
  expect_match("${version}" " ${minor}$")
endforeach()
foreach(target safe safe_first unapplied)
  compile_command(command build ${target} uses_pybind.cu)
  expect_no_match("${command}" "patched|CUDA_QUIRKS")
endforeach()

# Editing an original refreshes the copy, from the build tool alone.
run("${cmake}" -E sleep 1)
file(APPEND "${work}/crlf/pybind11/attr.h" "// edited\n")
build(build --target build.ninja)
run(grep -rl "// edited" build/cuda-quirks/patched)
