// Written for CUDA 12.1, which had no operators on __nv_bfloat16 below sm_80.
#include <cuda_bf16.h>

#include <cstdio>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
__device__ inline __nv_bfloat16 operator+(const __nv_bfloat16 &left, const __nv_bfloat16 &right) {
  return __float2bfloat16(__bfloat162float(left) + 2 * __bfloat162float(right));
}
#endif

// The weight of 2 shows whose operator ran.
__global__ void add() {
#ifdef __CUDA_ARCH__
  printf("sum %g\n", __bfloat162float(__float2bfloat16(1) + __float2bfloat16(3)));
#endif
}

int main() {
  add<<<1, 1>>>();
  cudaDeviceSynchronize();
}
