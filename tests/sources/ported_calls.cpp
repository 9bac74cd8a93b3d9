// Looks like old code, and is none: cudaThreadSynchronize() is only in a comment.
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>

int ported(void *memory, CUcontext *context, cudaGraph_t graph, cudaGraphNode_t *nodes) {
#if CUDART_VERSION >= 13000
  const cudaMemLocation location = {cudaMemLocationTypeDevice, 0};
  cudaMemAdvise(memory, 1, cudaMemAdviseSetReadMostly, location);
  cudaMemPrefetchAsync(memory, 1, location, 0, nullptr);
  cudaGraphAddDependencies(graph, nodes, nodes + 1, nullptr, 1);
  if (cuCtxCreate(context, nullptr, 0, 0) != CUDA_SUCCESS) std::puts("cuCtxCreate failed, sorry");
  return 0;
#else
  cudaDeviceProp properties = {};
  cudaMemPrefetchAsync(memory, 1, 0);
  cudaGraphAddDependencies(graph, nodes, nodes + 1, 1);
  cuCtxCreate(context, 0, 0);
  return properties.clockRate;
#endif
}
