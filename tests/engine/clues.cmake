# Clues pick suspects, and the compiler convicts. Ported code is not even compiled.
use(cuda-13.0)
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
add_library(ported OBJECT ported_calls.cpp)
include(more.cmake OPTIONAL)
]]
)
configure(build QUIRKS SILENT CudaQuirks:)
file(READ "${work}/build/cuda-quirks/probes.log" log)
expect_no_match("${log}" "ported_calls")

# A header with the project's own shim is heard in a few of its sources, not in all.
file(
  WRITE "${src}/shim.h"
  "#include <cuda_runtime_api.h>\n#define cudaThreadExit cudaDeviceReset\n"
)
foreach(index RANGE 7)
  file(WRITE "${src}/user${index}.cpp" "#include \"shim.h\"\nint user${index};\n")
endforeach()
# Called through a macro; hidden by a header that the build makes; and beside a source that the fix
# would break.
set(start "#include <cuda.h>\n")
set(call "int make(CUcontext *context) { return gpuCreate(context, 0, 0); }\n")
file(WRITE "${src}/aliased.cpp" "${start}#define gpuCreate cuCtxCreate\r\n${call}")
file(WRITE "${src}/late.cpp" "#include <made.h>\n#include \"aliased.cpp\"\n")
file(WRITE "${src}/pointer.cpp" "${start}auto pointer = &cuCtxCreate;\n")
file(
  WRITE "${src}/more.cmake"
  [[
file(GLOB users user*.cpp)
add_library(shimmed OBJECT ${users})
add_library(aliased OBJECT aliased.cpp)
add_library(mixed OBJECT EXCLUDE_FROM_ALL aliased.cpp pointer.cpp)
add_custom_command(OUTPUT made.h COMMAND ${CMAKE_COMMAND} -E touch made.h)
add_library(late OBJECT late.cpp made.h)
target_include_directories(late PRIVATE ${CMAKE_BINARY_DIR})
]]
)
configure(
  build PRINTS "toolkits for aliased " "unfixed: .* pointer.cpp fails with it" SILENT "late"
)
file(STRINGS "${work}/build/cuda-quirks/probes.log" heard REGEX "^== .*user")
list(LENGTH heard count)
expect_equal(${count} 3)

# The remedy for a source that the configure cannot compile.
configure(build -DCUDA_QUIRKS_ENABLE=removed-api PRINTS "toolkits for aliased, late")
build(build)

write_quirk(
  vague
  [[
cuda_quirks_define(API 1 KIND automatic STAGE source SUMMARY "vague" REMEDY "None.")
cuda_quirks_reproducer(probe.cu FAILS_WITH never LANGUAGES CXX CLUES clues.txt)
]]
  ""
)
configure(build "-DCUDA_QUIRKS_PATH=${work}/quirks" FAILS "names 'clues.txt', which is not in")
file(WRITE "${work}/quirks/vague/clues.txt" "(a|b)c\n")
configure(build FAILS "vague: the clue '.a.b.c' must start with three plain letters")
