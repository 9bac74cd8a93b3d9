# What lies past the limit of the scan is not guessed at, and one line says so.
use(cuda-13.0)
string(REPEAT "// Forty bytes of text that say nothing\n" 100001 padding)
set(call "int finish() { return cudaThreadSynchronize(); }\n")
file(WRITE "${src}/long.cpp" "#include <cuda_runtime_api.h>\n${padding}${call}")
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
add_library(long OBJECT long.cpp)
target_link_libraries(long CUDA::toolkit)
]]
)
set(limit "reads at most 4 MB of a file. Past that nothing is changed")
configure(build QUIRKS PRINTS "${limit}" SILENT fixed)
configure(build PRINTS "${limit}")
configure(build -DCUDA_QUIRKS_ENABLE=removed-api PRINTS "removed-api: fixed")
build(build)
