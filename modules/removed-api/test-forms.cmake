# variants: cuda-13.0 libraries-13.0
# tier2: libraries-13.0
# Each name as a call, an address and a type: however a compiler words that error, it is expected.
include("${root}/tests/harness/legacy.cmake")
use_on_path(${variant})
need(cuda-11.8 cuda-12.4)
set(library api)
set(includes "#include <cuda.h>\n#include <cuda_runtime_api.h>\n")
if(variant MATCHES "libraries")
  set(library all)
  string(APPEND includes "#include <cufft.h>\n#include <cusparse.h>\n")
endif()
file(GLOB old_12 "${tools}/cuda-12.4/targets/*/include")
set(uses "struct cudaTextureDesc_v2 description;\n")
foreach(old IN ITEMS "${tools}/cuda-11.8/include" "${old_12}")
  write_old_programs(${library} c 1 "${old}")
  file(READ "${work}/forms.txt" more)
  string(APPEND uses "${more}")
endforeach()
expect_every_form(
  removed-api
  "${includes}"
  "${uses}"
  150
  "cudaThread|cudaSetDouble|cudaDevAttrMax|CUFFT_|CUSPARSE_|_CAN_USE_|cuda[A-Za-z]+_v[23]"
)
