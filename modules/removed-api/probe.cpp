#include <cuda.h>
#include <cuda_runtime_api.h>

int instantiate(CUgraphExec *exec, CUgraph graph) {
  return cuGraphInstantiate(exec, graph, 0, 0, 0);
}
int prefetch(const void *memory) { return cudaMemPrefetchAsync(memory, 1, cudaCpuDeviceId); }
