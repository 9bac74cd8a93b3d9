# Each way in, twice, and a second copy. Nothing leaks into variables, policies or exports.
run(
  "${cmake}" -S "${root}" -B package -GNinja -DBUILD_TESTING=OFF -DCMAKE_CXX_COMPILER=/nonexistent
)
run("${cmake}" --install package --prefix "${work}/prefix")
file(RENAME "${work}/prefix" "${work}/moved [é] prefix")
set(ENV{ROOT} "${root}")
set(ENV{PREFIX} "${work}/moved [é] prefix")
set(checkout [[find_package(CudaQuirks 1.0...<99 REQUIRED)]])
set(
  installed
  [[
unset(CudaQuirks_DIR CACHE)
find_package(CudaQuirks REQUIRED PATHS "$ENV{PREFIX}" NO_DEFAULT_PATH)]]
)
set(included [[include("$ENV{ROOT}/cmake/CudaQuirks.cmake")]])
set(added [[add_subdirectory("$ENV{ROOT}" quirks)]])
set(
  fetched
  [[
FetchContent_Declare(CudaQuirks SOURCE_DIR "$ENV{ROOT}")
FetchContent_MakeAvailable(CudaQuirks)]]
)
foreach(
  way
  checkout
  installed
  included
  added
  fetched
)
  write_project(
    CXX
    "
cmake_policy(VERSION 3.10)
include(FetchContent)
get_directory_property(before VARIABLES)
${${way}}
get_directory_property(after VARIABLES)
list(REMOVE_ITEM after \${before} before)
list(FILTER after EXCLUDE REGEX \"^(CudaQuirks|cudaquirks|FETCHCONTENT|CMAKE_|__cmake_)\")
cmake_policy(GET CMP0126 policy)
message(STATUS \"leaked: <\${after}\${policy}>\")
${installed}
${included}
add_library(code STATIC type_names.cpp)
target_link_libraries(code PRIVATE CudaQuirks::headers)
cuda_quirks_apply(code)
install(TARGETS code EXPORT code DESTINATION lib)
install(EXPORT code DESTINATION lib)
"
  )
  configure(${way} PRINTS "leaked: <>")
  build(${way})
  expect_status(${way} long-width absent probe)
  run("${cmake}" --install ${way} --prefix "${work}/out" SILENT "CudaQuirks")
  file(READ "${work}/out/lib/code.cmake" export)
  expect_no_match("${export}" "[Qq]uirks")
endforeach()
