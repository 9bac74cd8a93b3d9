# The two overrides beat what a project hard-codes, and the stop that names one is cured by it.
use(cuda-11.8)
need(gcc-11)
write_project(
  CXX
  [[
set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
set(CMAKE_CUDA_ARCHITECTURES 52)
enable_language(CUDA)
string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_60,code=sm_60")
add_library(code OBJECT kernel.cu)
set_property(TARGET code PROPERTY CUDA_ARCHITECTURES 61)
target_compile_options(code PRIVATE -gencode=arch=compute_70,code=sm_70)
]]
)
log_commands()
configure(build QUIRKS FAILS "refuses GCC 12.*-DCUDA_QUIRKS_HOST_COMPILER=")
configure(
  build "-DCUDA_QUIRKS_HOST_COMPILER=${tools}/gcc-11/bin/g++" -DCUDA_QUIRKS_ARCHITECTURES=86-real
  PRINTS "as CUDA_QUIRKS_HOST_COMPILER asks" "as CUDA_QUIRKS_ARCHITECTURES asks"
)
build(build)
last_command(command code)
expect_match("${command}" "-ccbin=[^ ]*gcc-11/bin.*sm_86")
expect_no_match("${command}" "_52|_6[01]|_70")

# A host compiler that does not exist is one warning, and not one for each quirk.
file(APPEND "${src}/CMakeLists.txt" "target_compile_options(code PRIVATE -ccbin=/gone/gcc-6)\n")
build(build PRINTS "as CUDA_QUIRKS_HOST")
file(
  WRITE "${src}/CMakeLists.txt"
  "cmake_minimum_required(VERSION 3.22)\nproject(Case CUDA)\nadd_library(code OBJECT kernel.cu)
string(APPEND CMAKE_CUDA_FLAGS \" -ccbin=/gone/gcc-6\")\n"
)
configure(
  gone QUIRKS "-DCMAKE_CUDA_HOST_COMPILER=${tools}/gcc-11/bin/g++"
  PRINTS "unknown: .*/gone/gcc-6.*-DCUDA_QUIRKS_HOST_COMPILER="
  SILENT "unknown: .*unknown: "
)
configure(build -DCUDA_QUIRKS_ARCHITECTURES=ampere FAILS "'ampere'. Give a list")
if(EXISTS "${work}/build/cuda-quirks/report.json")
  message(FATAL_ERROR "the report of an earlier configure was left behind")
endif()
