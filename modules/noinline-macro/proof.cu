// As probe.cu, with the helpers that code outside the standard library needs before clang 15.
#include <cuda_quirks/noinline_push.h>
__attribute__((__noinline__)) int on_host() { return 1; }
#include <cuda_quirks/noinline_pop.h>

#include <memory>
#include <string>

__device__ __noinline__ int on_device() { return 2; }
__global__ void kernel(int *out) { *out = on_device(); }
