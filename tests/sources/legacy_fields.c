// The fields that CUDA 13 took from cudaDeviceProp, and one that it kept. It is C and C++.
#include <cuda_runtime.h>
#include <stdio.h>

int main(void) {
  struct cudaDeviceProp device;
  if (cudaGetDeviceProperties(&device, 0) != cudaSuccess) return 0;
  printf("clock %d memory %d mode %d overlap %d timeout %d texture %d ratio %d processors %d\n",
         device.clockRate, device.memoryClockRate, device.computeMode, device.deviceOverlap,
         device.kernelExecTimeoutEnabled, device.maxTexture1DLinear,
         device.singleToDoublePrecisionPerfRatio, device.multiProcessorCount);
  printf("launch %d\n", device.cooperativeMultiDeviceLaunch);
  return 0;
}
