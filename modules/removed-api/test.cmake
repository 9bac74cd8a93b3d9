# variants: cuda-13.0 cuda-12.4 cuda-13.2 cuda-13.0+cmake-3.22
# tier2: cuda-12.4 cuda-13.2 cuda-13.0+cmake-3.22
# Every restored call, in C and C++. The driver's go to the symbols that the old toolkit gave them.
use(${variant})
include("${root}/tests/harness/legacy.cmake")
set(names runtime-C-11 driver-C-11 driver-CXX-11-threads runtime-CXX-11)
if(NOT variant STREQUAL "cuda-13.0")
  list(APPEND names runtime-C-11-threads driver-C-11-threads)
endif()
if(variant MATCHES "13")
  list(APPEND names runtime-CXX-12 runtime-C-12-threads driver-C-12-threads driver-CXX-12)
endif()
write_legacy_project("${names}")
# Beside old code: a source with its own shims, and one that has no CUDA header and its own types.
file(
  WRITE "${src}/shims.cpp"
  [[
#include <cuda_runtime.h>
#if CUDART_VERSION >= 13000
inline cudaError_t cudaThreadSynchronize() { return cudaErrorUnknown; }
inline int cudaMemPrefetchAsync(const void *, size_t, int, cudaStream_t) { return 7; }
int *own = new decltype(cudaMemPrefetchAsync(nullptr, 1, 0, nullptr));
#endif
]]
)
file(WRITE "${src}/loader.cpp" "struct CUuuid {};\ntypedef long cudaError_t;\n")
copy_sources("${src}" ported_calls.cpp)
file(
  APPEND "${src}/CMakeLists.txt"
  [[
target_sources(runtime-CXX-11 PRIVATE loader.cpp)
add_library(ported OBJECT ported_calls.cpp)
add_library(shimmed OBJECT shims.cpp)
target_link_libraries(ported CUDA::toolkit)
target_link_libraries(shimmed CUDA::toolkit)
]]
)
list(APPEND lane "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror -Wno-deprecated-declarations")
pair(removed-api build "too (few|many) arguments to function")
expect_bystander(ported ported_calls.cpp)
expect_bystander(shimmed shims.cpp)
run(
  nm -u with/driver-C-11
  PRINTS "cuCtxCreate_v2 " "cuGraphInstantiate_v2 " "cuGetProcAddress " "cuStreamGetCaptureInfo "
  SILENT "cuCtxCreate_v4|cuMemAdvise_v2|cuGraphGetEdges_v2|WithFlags"
)
run(nm -u with/driver-CXX-11-threads PRINTS "cuMemPrefetchAsync_ptsz " SILENT "Async_v2")
configure(with)
expect_probes(with 0)
