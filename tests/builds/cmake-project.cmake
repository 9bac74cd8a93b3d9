# tier2: all
# A CMake project needs no toolchain file under the verb, and a later plain ninja works.
use_on_path(cuda-11.8)
install_compiler(gcc-11)
write_project(
  "CXX CUDA"
  "find_package(CUDAToolkit REQUIRED)\nadd_executable(app library.cu library_main.cpp)"
)
run("${cmake}" -S src -B bare -G Ninja FAILS "unsupported GNU version")
repaired("${cmake}" -S src -B ours -G Ninja PRINTS "host-compiler: fixed")
run(ninja -C ours)
run(ours/app)
