# Old calls beside new ones and beside a project's shims, and the uses that are refused.
use_on_path(cuda-13.0)
set(
  options
  "-I${toolkit}/include"
  -Wall
  -Wextra
  -Werror
  -c
)
set(start "#include <cuda.h>\n#include <cuda_runtime.h>\n")

# Each form of a call reaches its own symbol, and the project's shim is the one that is called.
file(
  WRITE "${work}/mixed.c"
  "${start}"
  [[
static inline cudaError_t cudaThreadSynchronize(void) { return cudaPeekAtLastError(); }
int both(CUcontext *context, CUmemLocation place, struct cudaMemLocation location) {
  cuMemAdvise(0, 1, CU_MEM_ADVISE_SET_READ_MOSTLY, place);
  cudaMemAdvise(0, 1, cudaMemAdviseSetReadMostly, location);
  cudaMemPrefetchAsync(0, 1, location, 0, 0);
  cudaStreamUpdateCaptureDependencies(0, 0, 0, 1, 0);
  cudaThreadSynchronize();
  return cuCtxCreate(context, 0, 0) + cuCtxCreate(context, 0, 0, 0);
}
]]
)
foreach(compiler IN ITEMS gcc g++)
  repaired(${compiler} ${options} mixed.c PRINTS "removed-api: fixed")
  run(
    nm -u mixed.o
    PRINTS "cuCtxCreate_v2 .*cuCtxCreate_v4 .*cuMemAdvise_v2 .*cudaPeekAtLastError "
    SILENT "cudaDeviceSynchronize|cudaDeviceGetAttribute|cuMemAdvise |quirks"
  )
endforeach()

# Checks that the C++ <statement> is refused in a source that needs the fix, with this <advice>.
function(expect_refused statement advice)
  set(old "cuCtxCreate(0, 0, 0); cudaGraphNode_t nodes[1];")
  file(WRITE "${work}/refused.cpp" "${start}void use() { ${old} ${statement}; }\n")
  repaired(g++ "-I${toolkit}/include" -c refused.cpp FAILS "unfixed.*${advice}")
endfunction()

# A source without the fix would give such a pointer another type.
expect_refused("decltype(&cuCtxCreate) shared" "use cuCtxCreate_v4")
# These are calls of both toolkits, with different meanings.
expect_refused("cudaStreamUpdateCaptureDependencies(0, nodes, NULL, 1)" "edge data")
expect_refused("cudaMemAdvise(0, 1, cudaMemAdviseSetAccessedBy, {cudaMemLocationTypeHost})" deleted)
