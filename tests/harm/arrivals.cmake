# An option that nvcc refuses is seen however it arrives, and its neighbours keep their text.
use(cuda-13.0)
file(WRITE "${src}/text.cu" "static_assert(sizeof(TEXT) == sizeof(\"a -Os b\"), \"\");\n")
file(WRITE "${src}/own.cu" "")
write_subdirectory(defined "add_definitions(-Os)\nadd_library(defined OBJECT kernel.cu)")
write_project(
  CUDA
  [[
add_subdirectory(defined)
add_library(chosen OBJECT kernel.cu)
target_compile_options(chosen PRIVATE "$<IF:$<CONFIG:Debug>,-g,-Os>")
add_library(line OBJECT text.cu)
set_property(TARGET line PROPERTY COMPILE_FLAGS [=[-Os "-DTEXT=\"a -Os b\""]=])
add_library(source OBJECT own.cu)
set_property(SOURCE own.cu PROPERTY COMPILE_OPTIONS -Os)
add_library(passed INTERFACE)
target_compile_options(passed INTERFACE "SHELL:-gencode arch=compute_50,code=sm_50")
add_library(user OBJECT kernel.cu)
target_link_libraries(user passed)
add_library(never EXCLUDE_FROM_ALL OBJECT kernel.cu)
set_property(TARGET never PROPERTY CUDA_ARCHITECTURES 35)
]]
)
pair(host-flags build "'s': expected a number")
