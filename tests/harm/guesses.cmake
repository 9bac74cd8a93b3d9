# What only looks like a defect changes no command.
use(cuda-13.0)
file(
  WRITE "${src}/off.cu"
  "#ifdef WITH_THRUST\n#include <thrust/version.h>\n#endif\nvoid f() throw(int);\n"
)
file(WRITE "${src}/comment.cu" "/*\n#include <cub/cub.cuh>\n#include <nvToolsExt.h>\n*/\n")
file(WRITE "${src}/own/cuda/own.h" "")
file(WRITE "${src}/own.cu" "#include <cuda/own.h>\n")
file(WRITE "${src}/new.cu" "#include <cuda/std/cstddef>\nconsteval int one() { return 1; }\n")
write_project(
  CUDA
  [[
add_library(old OBJECT off.cu comment.cu own.cu)
set_property(TARGET old PROPERTY CUDA_STANDARD 14)
target_include_directories(old PRIVATE own)
add_library(new OBJECT new.cu)
target_compile_options(new PRIVATE -std=c++14 -std=c++20)
add_library(guarded OBJECT kernel.cu)
target_compile_options(guarded PRIVATE
  "$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-Werror>"
  "$<$<VERSION_LESS:$<CUDA_COMPILER_VERSION>,12>:-arch=sm_35>"
  "$<$<NOT:$<TARGET_POLICY:CMP0104>>:-Os>"
  "SHELL:-Xcompiler -Os" "-Xcompiler=-Wall -Werror=return-type")
]]
)
expect_untouched()
