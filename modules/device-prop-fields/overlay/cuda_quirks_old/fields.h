// Makes cudaGetDeviceProperties fill the fields that CUDA 13 removed.
#pragma once
#pragma GCC system_header

static __inline__ cudaError_t cuda_quirks_get_device_properties(struct cudaDeviceProp *properties,
                                                                int device) {
  cudaError_t status = cudaGetDeviceProperties(properties, device);
#define CUDA_QUIRKS_FILL(field, attribute) \
  if (status == cudaSuccess) status = cudaDeviceGetAttribute(&properties->field, attribute, device)
  CUDA_QUIRKS_FILL(clockRate, cudaDevAttrClockRate);
  CUDA_QUIRKS_FILL(memoryClockRate, cudaDevAttrMemoryClockRate);
  CUDA_QUIRKS_FILL(computeMode, cudaDevAttrComputeMode);
  CUDA_QUIRKS_FILL(deviceOverlap, cudaDevAttrGpuOverlap);
  CUDA_QUIRKS_FILL(kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout);
  CUDA_QUIRKS_FILL(maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth);
  CUDA_QUIRKS_FILL(singleToDoublePrecisionPerfRatio, cudaDevAttrSingleToDoublePrecisionPerfRatio);
#undef CUDA_QUIRKS_FILL
  // CUDA 13 has no such launch.
  if (status == cudaSuccess) properties->cooperativeMultiDeviceLaunch = 0;
  return status;
}

#define cudaGetDeviceProperties cuda_quirks_get_device_properties
