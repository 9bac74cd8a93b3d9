#include <cuda_runtime_api.h>

// Succeeds if the runtime that was linked is that of the headers.
int main() {
  int version = 0;
  cudaRuntimeGetVersion(&version);
  return version == CUDART_VERSION ? 0 : 1;
}
