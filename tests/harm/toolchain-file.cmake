# Our toolchain file displaces a project's own only with a warning, whose remedy works; and it is
# not lost when CMake deletes its cache for a new compiler.
use(cuda-12.4)
need(cuda-13.0)
file(WRITE "${src}/own.cmake" "set(CMAKE_CUDA_FLAGS_INIT -DOWN)\n")
write_project(
  CUDA
  "add_library(code OBJECT kernel.cu)\nset_property(TARGET code PROPERTY CUDA_ARCHITECTURES 52 80)"
  "if(NOT CMAKE_TOOLCHAIN_FILE)\n  set(CMAKE_TOOLCHAIN_FILE own.cmake)\nendif()"
)
configure(chained QUIRKS "-DCUDA_QUIRKS_CHAINLOAD_TOOLCHAIN=${src}/own.cmake" SILENT CudaQuirks)
run(ninja -C chained -t commands PRINTS -DOWN)
configure(build QUIRKS PRINTS "may set its own toolchain file.*CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN")
configure(build "-DCMAKE_CUDA_COMPILER=${tools}/cuda-13.0/bin/nvcc" PRINTS "52 .Maxwell")
build(build)
