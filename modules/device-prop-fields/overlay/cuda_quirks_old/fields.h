// Makes cudaGetDeviceProperties fill the fields that CUDA 13 removed.
#pragma once
#pragma GCC system_header

#undef cudaGetDeviceProperties
#ifdef __cplusplus
extern "C++" {
#endif
extern __typeof__(cuda_quirks_hidden_device_properties) cuda_quirks_device_properties __asm__(
    "cudaGetDeviceProperties");

// The runtime has no attribute for this any more, and the driver has.
static __inline__ cudaError_t cuda_quirks_multi_device_launch(int *value, int device) {
  typedef cudaError_t (*Query)(int *value, int attribute, int device);
  const int cooperative_multi_device_launch = 96;
  void *query = 0;
  const cudaError_t status =
      cudaGetDriverEntryPointByVersion("cuDeviceGetAttribute", &query, 12000, 0, 0);
  return status == cudaSuccess ? ((Query)query)(value, cooperative_multi_device_launch, device)
                               : status;
}

// The symbol of that name is the library's.
static __inline__ cudaError_t cudaGetDeviceProperties(
    struct cudaDeviceProp *properties, int device) __asm__("cuda_quirks_old_device_properties");
static __inline__ cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *properties,
                                                      int device) {
  cudaError_t status = cuda_quirks_device_properties(properties, device);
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
  if (status != cudaSuccess) return status;
  return cuda_quirks_multi_device_launch(&properties->cooperativeMultiDeviceLaunch, device);
}
#ifdef __cplusplus
}
#endif
