# variants: ninja multi
# A fix follows the flags of each directory, target and configuration, in any order of directories.
use(cuda-12.4)
set(other "${toolkit}/include")
set(lane "")
use(cuda-13.0 ${variant})
write_subdirectory(
  mixed
  "string(APPEND CMAKE_CUDA_FLAGS \" -I${other}\")\nadd_library(mixed OBJECT kernel.cu)"
)
write_subdirectory(
  plain
  [[
add_library(plain OBJECT kernel.cu)
add_library(small OBJECT kernel.cu)
target_compile_options(small PRIVATE $<$<CONFIG:Release>:-Os>)
]]
)
write_project(CUDA "add_subdirectory(\${FIRST})\nadd_subdirectory(\${SECOND})")
log_commands()
set(file build.ninja)
if(variant STREQUAL "multi")
  set(file build-Release.ninja)
endif()
foreach(order "-DFIRST=mixed;-DSECOND=plain" "-DFIRST=plain;-DSECOND=mixed")
  configure(build QUIRKS ${order} -DCMAKE_BUILD_TYPE=Release)
  expect_status(build mixed-headers fixed)
  run(ninja -C build -f ${file} -t commands plain SILENT "CUDA_QUIRKS|/mixed-headers")
  run(ninja -C build -f ${file} -t clean)
  run(ninja -C build -f ${file})
  last_command(command small)
  expect_match("${command}" "-Xcompiler.-Os")
  expect_no_match("${command}" MIXED)
endforeach()
if(variant STREQUAL "multi")
  run(ninja -C build -f build-Debug.ninja -t commands small SILENT "-Os|CUDA_QUIRKS")
endif()
report_value(groups build groups)
expect_match("${groups}" "\"fixes\" : . \"mixed-headers\" .[^}]*\"members\" : . \"mixed\" .")
