# A probe has little memory. A source of the project gets more if it needs that, but not to run
# away.
use(cuda-13.0)
script(
  "${work}/hungry"
  [[
case "$*" in *-fsyntax-only*old.cpp*)
  ulimit -d >>"$0.caps"
  if [ "$(ulimit -d)" -lt 2000000 ]; then
    echo "$COMPLAINT: virtual memory exhausted" >&2
    exit 1
  fi
esac
exec c++ "$@"
]]
)
write_project(
  CXX
  "find_package(CUDAToolkit REQUIRED)\nlink_libraries(CUDA::toolkit)\nadd_library(old OBJECT \
old.cpp)"
)
file(WRITE "${src}/old.cpp" "#include <cuda_runtime_api.h>\nint done = cudaThreadSynchronize();\n")
set(ENV{COMPLAINT} "old.cpp:1:1: error")
configure(runaway QUIRKS "-DCMAKE_CXX_COMPILER=${work}/hungry")
file(READ "${work}/hungry.caps" caps)
expect_match("${caps}" "^(1536000\n)+$")
set(ENV{COMPLAINT} cc1plus)
configure(large QUIRKS "-DCMAKE_CXX_COMPILER=${work}/hungry")
expect_status(large removed-api fixed)
build(large)
