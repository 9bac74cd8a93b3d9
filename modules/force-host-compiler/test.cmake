# variants: cuda-12.1+gcc-13 cuda-12.4+gcc-14 cuda-12.9+gcc-15 cuda-13.2+gcc-16
# tier2: cuda-12.4+gcc-14 cuda-12.9+gcc-15 cuda-13.2+gcc-16
use(${variant})
write_project("CXX CUDA" "add_executable(app library.cu library_main.cpp)")
list(APPEND lane "-DCMAKE_CXX_COMPILER=${host}")
configure(refused QUIRKS FAILS "host-compiler: nvcc [.0-9]+ refuses")
pair(
  force-host-compiler configure "unsupported GNU version" -DCUDA_QUIRKS_ENABLE=force-host-compiler
  UNEXPLAINED
)
expect_match("${output}" "unsupported by NVIDIA")
