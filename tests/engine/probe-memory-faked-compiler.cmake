# A probe has little memory, so that a compiler which runs away is stopped. A real compile has no
# cap.
use(cuda-13.0)
script(
  "${work}/hungry"
  "case $* in *probe.cpp*|*old.cpp*) ulimit -d >>\"$0.caps\" ;; esac\nexec c++ \"$@\""
)
write_project(
  CXX
  "find_package(CUDAToolkit REQUIRED)\nlink_libraries(CUDA::toolkit)
add_library(old OBJECT old.cpp)\nfind_package(CudaQuirks REQUIRED)
cuda_quirks_apply(old QUIRKS removed-api)"
)
file(WRITE "${src}/old.cpp" "#include <cuda_runtime_api.h>\nint done = cudaThreadSynchronize();\n")
rescue(build "-DCMAKE_CXX_COMPILER=${work}/hungry")
file(READ "${work}/hungry.caps" caps)
expect_match("${caps}" "^(1536000\n)+unlimited\n$")
