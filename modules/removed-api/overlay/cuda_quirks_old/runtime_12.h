// The calls of the runtime as CUDA 12 had them. runtime.h reads this.
#pragma once
#pragma GCC system_header

#ifndef __cplusplus
#undef cudaMemAdvise
#undef cudaGraphAddDependencies
#undef cudaGraphRemoveDependencies
#undef cudaGraphAddNode
#undef cudaGraphGetEdges
#undef cudaGraphNodeGetDependencies
#undef cudaGraphNodeGetDependentNodes
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#undef cudaMemPrefetchAsync_ptsz
#undef cudaStreamGetCaptureInfo_ptsz
#undef cudaStreamUpdateCaptureDependencies_ptsz
#else
#undef cudaMemPrefetchAsync
#undef cudaStreamGetCaptureInfo
#undef cudaStreamUpdateCaptureDependencies
#endif
#endif

// What had a suffix now has the plain name. A project may have made any of these a macro already.
#define CUDA_QUIRKS_SUFFIXED(name, plain, parameters) \
  cudaError_t name parameters CUDA_QUIRKS_SYMBOL(plain);
#ifndef cudaMemAdvise_v2
CUDA_QUIRKS_SUFFIXED(cudaMemAdvise_v2, cudaMemAdvise,
                     (const void *memory, size_t size, enum cudaMemoryAdvise advice,
                      struct cudaMemLocation location))
#endif
#ifndef cudaMemPrefetchAsync_v2
CUDA_QUIRKS_SUFFIXED(cudaMemPrefetchAsync_v2, cudaMemPrefetchAsync,
                     (const void *memory, size_t size, struct cudaMemLocation location,
                      unsigned flags, cudaStream_t stream CUDA_QUIRKS_OR_ZERO))
#endif
#ifndef cudaGraphAddDependencies_v2
CUDA_QUIRKS_SUFFIXED(cudaGraphAddDependencies_v2, cudaGraphAddDependencies,
                     (cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                      const cudaGraphEdgeData *data, size_t count))
#endif
#ifndef cudaGraphRemoveDependencies_v2
CUDA_QUIRKS_SUFFIXED(cudaGraphRemoveDependencies_v2, cudaGraphRemoveDependencies,
                     (cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                      const cudaGraphEdgeData *data, size_t count))
#endif
#ifndef cudaGraphAddNode_v2
CUDA_QUIRKS_SUFFIXED(cudaGraphAddNode_v2, cudaGraphAddNode,
                     (cudaGraphNode_t * node, cudaGraph_t graph, const cudaGraphNode_t *after,
                      const cudaGraphEdgeData *data, size_t count,
                      struct cudaGraphNodeParams *parameters))
#endif
#ifndef cudaGraphGetEdges_v2
CUDA_QUIRKS_SUFFIXED(cudaGraphGetEdges_v2, cudaGraphGetEdges,
                     (cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
                      cudaGraphEdgeData *data, size_t *count))
#endif
#ifndef cudaGraphNodeGetDependencies_v2
CUDA_QUIRKS_SUFFIXED(cudaGraphNodeGetDependencies_v2, cudaGraphNodeGetDependencies,
                     (cudaGraphNode_t node, cudaGraphNode_t *nodes, cudaGraphEdgeData *data,
                      size_t *count))
#endif
#ifndef cudaGraphNodeGetDependentNodes_v2
CUDA_QUIRKS_SUFFIXED(cudaGraphNodeGetDependentNodes_v2, cudaGraphNodeGetDependentNodes,
                     (cudaGraphNode_t node, cudaGraphNode_t *nodes, cudaGraphEdgeData *data,
                      size_t *count))
#endif
#ifndef cudaStreamGetCaptureInfo_v3
CUDA_QUIRKS_SUFFIXED(cudaStreamGetCaptureInfo_v3, cudaStreamGetCaptureInfo,
                     (cudaStream_t stream, enum cudaStreamCaptureStatus *status,
                      unsigned long long *id CUDA_QUIRKS_OR_ZERO,
                      cudaGraph_t *graph CUDA_QUIRKS_OR_ZERO,
                      const cudaGraphNode_t **nodes CUDA_QUIRKS_OR_ZERO,
                      const cudaGraphEdgeData **data CUDA_QUIRKS_OR_ZERO,
                      size_t *count CUDA_QUIRKS_OR_ZERO))
#endif
#ifndef cudaStreamUpdateCaptureDependencies_v2
CUDA_QUIRKS_SUFFIXED(cudaStreamUpdateCaptureDependencies_v2, cudaStreamUpdateCaptureDependencies,
                     (cudaStream_t stream, cudaGraphNode_t *nodes, const cudaGraphEdgeData *data,
                      size_t count, unsigned flags CUDA_QUIRKS_OR_ZERO))
#endif
#define cudaEventElapsedTime_v2 cudaEventElapsedTime
#define cudaGetDeviceProperties_v2 cudaGetDeviceProperties
#define cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync
#define cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported

static __inline__ struct cudaMemLocation cuda_quirks_location(int device) {
  struct cudaMemLocation location;
  location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  location.id = device == cudaCpuDeviceId ? 0 : device;
  return location;
}
CUDA_QUIRKS_OLD(cudaMemAdvise,
                (const void *memory, size_t size, enum cudaMemoryAdvise advice, int device)) {
  const cudaError_t status = cudaMemAdvise_v2(memory, size, advice, cuda_quirks_location(device));
  const int has_device = advice == cudaMemAdviseSetPreferredLocation ||
                         advice == cudaMemAdviseSetAccessedBy ||
                         advice == cudaMemAdviseUnsetAccessedBy;
  int managed;
  // A wrong device was cudaErrorInvalidDevice, which this query also leaves as the last error.
  if (status == cudaErrorInvalidValue && has_device && device != cudaCpuDeviceId && memory &&
      size &&
      cudaDeviceGetAttribute(&managed, cudaDevAttrManagedMemory, device) ==
          cudaErrorInvalidDevice) {
    return cudaErrorInvalidDevice;
  }
  return status;
}
CUDA_QUIRKS_OLD(cudaMemPrefetchAsync, (const void *memory, size_t size, int device,
                                       cudaStream_t stream CUDA_QUIRKS_OR_ZERO)) {
  return cudaMemPrefetchAsync_v2(memory, size, cuda_quirks_location(device), 0, stream);
}
CUDA_QUIRKS_OLD(cudaGraphAddDependencies, (cudaGraph_t graph, const cudaGraphNode_t *from,
                                           const cudaGraphNode_t *to, size_t count)) {
  return cudaGraphAddDependencies_v2(graph, from, to, 0, count);
}
CUDA_QUIRKS_OLD(cudaGraphRemoveDependencies, (cudaGraph_t graph, const cudaGraphNode_t *from,
                                              const cudaGraphNode_t *to, size_t count)) {
  return cudaGraphRemoveDependencies_v2(graph, from, to, 0, count);
}
CUDA_QUIRKS_OLD(cudaGraphAddNode,
                (cudaGraphNode_t * node, cudaGraph_t graph, const cudaGraphNode_t *after,
                 size_t count, struct cudaGraphNodeParams *parameters)) {
  return cudaGraphAddNode_v2(node, graph, after, 0, count, parameters);
}
CUDA_QUIRKS_OLD(cudaGraphGetEdges,
                (cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *count)) {
  return cudaGraphGetEdges_v2(graph, from, to, 0, count);
}
CUDA_QUIRKS_OLD(cudaGraphNodeGetDependencies,
                (cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count)) {
  return cudaGraphNodeGetDependencies_v2(node, nodes, 0, count);
}
CUDA_QUIRKS_OLD(cudaGraphNodeGetDependentNodes,
                (cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count)) {
  return cudaGraphNodeGetDependentNodes_v2(node, nodes, 0, count);
}
#ifndef cudaStreamGetCaptureInfo_v2
static __inline__ cudaError_t cudaStreamGetCaptureInfo_v2(
    cudaStream_t stream, enum cudaStreamCaptureStatus *status,
    unsigned long long *id CUDA_QUIRKS_OR_ZERO, cudaGraph_t *graph CUDA_QUIRKS_OR_ZERO,
    const cudaGraphNode_t **nodes CUDA_QUIRKS_OR_ZERO, size_t *count CUDA_QUIRKS_OR_ZERO) {
  return cudaStreamGetCaptureInfo_v3(stream, status, id, graph, nodes, 0, count);
}
#endif
#if defined(__cplusplus) || CUDA_QUIRKS_WRITTEN_FOR == 12
CUDA_QUIRKS_OLD(cudaStreamGetCaptureInfo,
                (cudaStream_t stream, enum cudaStreamCaptureStatus *status, unsigned long long *id,
                 cudaGraph_t *graph, const cudaGraphNode_t **nodes, size_t *count)) {
  return cudaStreamGetCaptureInfo_v3(stream, status, id, graph, nodes, 0, count);
}
#endif
CUDA_QUIRKS_OLD(cudaStreamUpdateCaptureDependencies,
                (cudaStream_t stream, cudaGraphNode_t *nodes, size_t count,
                 unsigned flags CUDA_QUIRKS_OR_ZERO)) {
  return cudaStreamUpdateCaptureDependencies_v2(stream, nodes, 0, count, flags);
}

#ifdef __cplusplus
// A constant 0 for the count would pass for null edge data, and the flags then for the count. This
// is the better match for a number that is no variable, and refuses what looks like the new call
// instead: NULL before a plain number, or a size_t for the flags.
template <class Count>
struct cuda_quirks_may_be_null {
  static const bool value = false;
};
template <>
struct cuda_quirks_may_be_null<decltype(NULL)> {
  static const bool value = true;
};
template <class Count, class Flags, class = decltype(Count() % 2)>
static inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
                                                              cudaGraphNode_t *nodes, Count &&count,
                                                              const Flags &flags) {
  static_assert(__is_enum(Flags) ||
                    (!cuda_quirks_may_be_null<Count>::value && sizeof(Flags) < sizeof(size_t)),
                "CudaQuirks: this may be the old call or the new one; give "
                "cudaStreamUpdateCaptureDependencies its edge data, count and flags");
  return cudaStreamUpdateCaptureDependencies_v2(stream, nodes, 0, count, flags);
}
// {cudaMemLocationTypeHost} is a new location, and would pass for an old device.
cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, cudaMemLocationType) = delete;
cudaError_t cudaMemPrefetchAsync(const void *, size_t, cudaMemLocationType, unsigned) = delete;
#endif

// Only a plain function has an address of its own, and only a template yields to a project's shim.
#if !CUDA_QUIRKS_HAS_SHIMS
#define CUDA_QUIRKS_GONE static __inline__
#elif defined(__cplusplus)
#define CUDA_QUIRKS_GONE CUDA_QUIRKS_YIELDING static inline
#endif
#ifdef CUDA_QUIRKS_GONE
#ifndef cudaSetDoubleForDevice
CUDA_QUIRKS_GONE cudaError_t cudaSetDoubleForDevice(double *value) { return cudaSuccess; }
#endif
#ifndef cudaSetDoubleForHost
CUDA_QUIRKS_GONE cudaError_t cudaSetDoubleForHost(double *value) { return cudaSuccess; }
#endif
#ifndef cudaThreadExit
CUDA_QUIRKS_GONE cudaError_t cudaThreadExit(void) { return cudaDeviceReset(); }
#endif
#ifndef cudaThreadSynchronize
CUDA_QUIRKS_GONE cudaError_t cudaThreadSynchronize(void) { return cudaDeviceSynchronize(); }
#endif
#ifndef cudaThreadGetLimit
CUDA_QUIRKS_GONE cudaError_t cudaThreadGetLimit(size_t *value, enum cudaLimit limit) {
  return cudaDeviceGetLimit(value, limit);
}
#endif
#ifndef cudaThreadSetLimit
CUDA_QUIRKS_GONE cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value) {
  return cudaDeviceSetLimit(limit, value);
}
#endif
#ifndef cudaThreadGetCacheConfig
CUDA_QUIRKS_GONE cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *cache) {
  return cudaDeviceGetCacheConfig(cache);
}
#endif
#ifndef cudaThreadSetCacheConfig
CUDA_QUIRKS_GONE cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache cache) {
  return cudaDeviceSetCacheConfig(cache);
}
#endif
#endif

#ifndef __cplusplus
#define cudaMemAdvise(...) \
  CUDA_QUIRKS_PICK_BY_LAST(struct cudaMemLocation, cudaMemAdvise, cudaMemAdvise_v2, __VA_ARGS__)
#define cudaGraphAddDependencies(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphAddDependencies, cudaGraphAddDependencies_v2, __VA_ARGS__)
#define cudaGraphRemoveDependencies(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphRemoveDependencies, cudaGraphRemoveDependencies_v2, __VA_ARGS__)
#define cudaGraphAddNode(...) \
  CUDA_QUIRKS_PICK(5, cudaGraphAddNode, cudaGraphAddNode_v2, __VA_ARGS__)
#define cudaGraphGetEdges(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphGetEdges, cudaGraphGetEdges_v2, __VA_ARGS__)
#define cudaGraphNodeGetDependencies(...) \
  CUDA_QUIRKS_PICK(3, cudaGraphNodeGetDependencies, cudaGraphNodeGetDependencies_v2, __VA_ARGS__)
#define cudaGraphNodeGetDependentNodes(...)                                              \
  CUDA_QUIRKS_PICK(3, cudaGraphNodeGetDependentNodes, cudaGraphNodeGetDependentNodes_v2, \
                   __VA_ARGS__)
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cudaMemPrefetchAsync_ptsz(...) \
  CUDA_QUIRKS_PICK(4, cudaMemPrefetchAsync_ptsz, cudaMemPrefetchAsync_v2, __VA_ARGS__)
#if CUDA_QUIRKS_WRITTEN_FOR == 12
#define cudaStreamGetCaptureInfo_ptsz(...) \
  CUDA_QUIRKS_PICK(6, cudaStreamGetCaptureInfo_ptsz, cudaStreamGetCaptureInfo_v3, __VA_ARGS__)
#endif
#define cudaStreamUpdateCaptureDependencies_ptsz(...)           \
  CUDA_QUIRKS_PICK(4, cudaStreamUpdateCaptureDependencies_ptsz, \
                   cudaStreamUpdateCaptureDependencies_v2, __VA_ARGS__)
#else
#define cudaMemPrefetchAsync(...) \
  CUDA_QUIRKS_PICK(4, cudaMemPrefetchAsync, cudaMemPrefetchAsync_v2, __VA_ARGS__)
#if CUDA_QUIRKS_WRITTEN_FOR == 12
#define cudaStreamGetCaptureInfo(...) \
  CUDA_QUIRKS_PICK(6, cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo_v3, __VA_ARGS__)
#endif
#define cudaStreamUpdateCaptureDependencies(...)                                                   \
  CUDA_QUIRKS_PICK(4, cudaStreamUpdateCaptureDependencies, cudaStreamUpdateCaptureDependencies_v2, \
                   __VA_ARGS__)
#endif
#endif
