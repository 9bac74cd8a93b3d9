# A project that only asks gets the answer that it gets without us, and its user the option.
need(cuda-12.4)
hide_nvcc()
set(ENV{CUDA_HOME} "${tools}/cuda-12.4")
file(WRITE "${work}/ignore.cmake" "set(CMAKE_IGNORE_PATH /usr/local/bin)\n")
write_project(
  CXX
  [[
include(CheckLanguage)
check_language(CUDA)
message(STATUS "has ${CMAKE_CUDA_COMPILER}")]]
)
configure(bare --toolchain "${work}/ignore.cmake" PRINTS "has NOTFOUND")
configure(
  ours QUIRKS "-DCUDA_QUIRKS_CHAINLOAD_TOOLCHAIN=${work}/ignore.cmake"
  PRINTS "has NOTFOUND" "leave CUDA out.* -DCMAKE_CUDA_COMPILER=${tools}/cuda-12.4/bin/nvcc"
  SILENT "fixed|unknown"
)
