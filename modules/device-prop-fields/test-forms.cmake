# Each field read, written, named and addressed: each wording of that error is expected.
include("${root}/tests/harness/legacy.cmake")
use_on_path(cuda-13.0)
set(uses "")
set(
  fields
  "clockRate;memoryClockRate;computeMode;deviceOverlap;kernelExecTimeoutEnabled;\
maxTexture1DLinear;singleToDoublePrecisionPerfRatio;cooperativeMultiDeviceLaunch"
)
foreach(field IN LISTS fields)
  string(
    APPEND uses
    "struct cudaDeviceProp device; device.${field} = 1;\n"
    "const struct cudaDeviceProp *device = 0; const int *address = &device->${field};\n"
    "struct cudaDeviceProp device = {.${field} = 1};\n"
    "int offset = offsetof(struct cudaDeviceProp, ${field});\n"
  )
endforeach()
expect_every_form(
  device-prop-fields
  "#include <cuda_runtime_api.h>\n#include <stddef.h>\n"
  "${uses}"
  32
  cudaDeviceProp
)
