# variants: system cmake-3.22 cmake-4.4
# tier2: cmake-3.22
# The newest accepted compiler is picked, and its objects link with the newer C++ compiler's.
use(cuda-11.8 ${variant})
install_compiler(gcc-10)
install_compiler(gcc-11)
write_project("CXX CUDA" "add_executable(app library.cu library_main.cpp)")
if(variant STREQUAL "cmake-3.22")
  # This CMake swallows nvcc's message, and fails a step later.
  pair(host-compiler configure "CUDA_ARCHITECTURES is empty" UNEXPLAINED)
else()
  pair(host-compiler configure "unsupported GNU version")
endif()
expect_match("${output}" "refuses GCC 12[.0-9]*, so it uses GCC 11")
configure(with PRINTS "host-compiler: fixed")
expect_status(with host-compiler fixed probe)
expect_probes(with 0)
build(with PRINTS "no work to do")
