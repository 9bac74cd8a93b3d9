// The calls of the runtime that changed their arguments, each in terms of its successor.
#pragma once
#pragma GCC system_header
#include "overload.h"

#ifdef __cplusplus
extern "C++" {
#endif
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphInstantiate)
(cudaGraphExec_t *exec, cudaGraph_t graph, cudaGraphNode_t *node, char *log, size_t size) {
  return cudaGraphInstantiate(exec, graph, 0);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphExecUpdate)
(cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *node,
 enum cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo info = {cudaGraphExecUpdateSuccess, 0, 0};
  const cudaError_t status = cudaGraphExecUpdate(exec, graph, &info);
  if (node) *node = info.errorNode;
  if (result) *result = info.result;
  return status;
}
#ifndef __cplusplus
CUDA_QUIRKS_OLD(cudaError_t, cudaGetDriverEntryPoint)
(const char *symbol, void **function, unsigned long long flags) {
  return cudaGetDriverEntryPoint(symbol, function, flags, 0);
}
CUDA_QUIRKS_OLDER(cudaError_t, cudaStreamGetCaptureInfo)
(cudaStream_t stream, enum cudaStreamCaptureStatus *status, unsigned long long *id) {
#if CUDART_VERSION >= 13000
  return cudaStreamGetCaptureInfo(stream, status, id, 0, 0, 0, 0);
#else
  return cudaStreamGetCaptureInfo(stream, status, id, 0, 0, 0);
#endif
}
#endif

#if CUDART_VERSION < 13000 && defined(__CUDART_API_PER_THREAD_DEFAULT_STREAM)
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2_ptsz
#endif

// CUDA 11.8 alone had these names for what is now the plain texture description.
#define cudaTextureDesc_v2 cudaTextureDesc
#define cudaCreateTextureObject_v2 cudaCreateTextureObject
#define cudaGetTextureObjectTextureDesc_v2 cudaGetTextureObjectTextureDesc

#if CUDART_VERSION >= 13000
static __inline__ struct cudaMemLocation cuda_quirks_location(int device) {
  struct cudaMemLocation location;
  location.type = device == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  location.id = device == cudaCpuDeviceId ? 0 : device;
  return location;
}
CUDA_QUIRKS_OLD(cudaError_t, cudaMemAdvise)
(const void *memory, size_t size, enum cudaMemoryAdvise advice, CUDA_QUIRKS_NUMBER(int) device) {
  const cudaError_t status = cudaMemAdvise(memory, size, advice, cuda_quirks_location(device));
  int managed;
  // A wrong device was cudaErrorInvalidDevice, which this query also leaves as the last error.
  if (status == cudaErrorInvalidValue && device != cudaCpuDeviceId &&
      cudaDeviceGetAttribute(&managed, cudaDevAttrManagedMemory, device) ==
          cudaErrorInvalidDevice) {
    return cudaErrorInvalidDevice;
  }
  return status;
}
CUDA_QUIRKS_OLD(cudaError_t, cudaMemPrefetchAsync)
(const void *memory, size_t size, CUDA_QUIRKS_NUMBER(int) device,
 cudaStream_t stream CUDA_QUIRKS_OR_ZERO) {
  return cudaMemPrefetchAsync(memory, size, cuda_quirks_location(device), 0, stream);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphAddDependencies)
(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to, size_t count) {
  return cudaGraphAddDependencies(graph, from, to, 0, count);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphRemoveDependencies)
(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to, size_t count) {
  return cudaGraphRemoveDependencies(graph, from, to, 0, count);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphAddNode)
(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count,
 struct cudaGraphNodeParams *parameters) {
  return cudaGraphAddNode(node, graph, after, 0, count, parameters);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphGetEdges)
(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *count) {
  return cudaGraphGetEdges(graph, from, to, 0, count);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphNodeGetDependencies)
(cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count) {
  return cudaGraphNodeGetDependencies(node, nodes, 0, count);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaGraphNodeGetDependentNodes)
(cudaGraphNode_t node, cudaGraphNode_t *nodes, size_t *count) {
  return cudaGraphNodeGetDependentNodes(node, nodes, 0, count);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaStreamGetCaptureInfo)
(cudaStream_t stream, enum cudaStreamCaptureStatus *status, unsigned long long *id,
 cudaGraph_t *graph, const cudaGraphNode_t **nodes, size_t *count) {
  return cudaStreamGetCaptureInfo(stream, status, id, graph, nodes, 0, count);
}
CUDA_QUIRKS_OLD(cudaError_t, cudaStreamUpdateCaptureDependencies)
(cudaStream_t stream, cudaGraphNode_t *nodes, CUDA_QUIRKS_NUMBER(size_t) count,
 CUDA_QUIRKS_NUMBER(unsigned) flags CUDA_QUIRKS_OR_ZERO) {
  return cudaStreamUpdateCaptureDependencies(stream, nodes, 0, count, flags);
}
#ifdef __cplusplus
// A count of 0 would pass for null edge data, and the flags then for the count.
template <class = void>
static inline cudaError_t cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t *nodes, size_t count,
    cudaStreamUpdateCaptureDependenciesFlags flags) {
  return cudaStreamUpdateCaptureDependencies(stream, nodes, (const cudaGraphEdgeData *)0, count,
                                             flags);
}
#endif

// A project may have made any of these a macro already.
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

// What had a suffix now has the plain name.
#define cudaEventElapsedTime_v2 cudaEventElapsedTime
#define cudaGetDeviceProperties_v2 cudaGetDeviceProperties
#define cudaGraphAddDependencies_v2 cudaGraphAddDependencies
#define cudaGraphAddNode_v2 cudaGraphAddNode
#define cudaGraphGetEdges_v2 cudaGraphGetEdges
#define cudaGraphNodeGetDependencies_v2 cudaGraphNodeGetDependencies
#define cudaGraphNodeGetDependentNodes_v2 cudaGraphNodeGetDependentNodes
#define cudaGraphRemoveDependencies_v2 cudaGraphRemoveDependencies
#define cudaMemAdvise_v2 cudaMemAdvise
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync
#define cudaSignalExternalSemaphoresAsync_v2 cudaSignalExternalSemaphoresAsync
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo
#define cudaStreamUpdateCaptureDependencies_v2 cudaStreamUpdateCaptureDependencies
#define cudaWaitExternalSemaphoresAsync_v2 cudaWaitExternalSemaphoresAsync
#define cudaStreamGetCaptureInfo_v3 cudaStreamGetCaptureInfo
#define cudaDevAttrMaxTimelineSemaphoreInteropSupported cudaDevAttrTimelineSemaphoreInteropSupported
#endif
#ifdef __cplusplus
}
#endif

#ifndef __cplusplus
#define cudaGraphInstantiate(...) \
  CUDA_QUIRKS_PICK(5, cudaGraphInstantiate, cudaGraphInstantiate, __VA_ARGS__)
#define cudaGraphExecUpdate(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphExecUpdate, cudaGraphExecUpdate, __VA_ARGS__)
#define cudaGetDriverEntryPoint_ptsz(...) \
  CUDA_QUIRKS_PICK(3, cudaGetDriverEntryPoint, cudaGetDriverEntryPoint_ptsz, __VA_ARGS__)
#ifndef cudaGetDriverEntryPoint
#define cudaGetDriverEntryPoint(...) \
  CUDA_QUIRKS_PICK(3, cudaGetDriverEntryPoint, cudaGetDriverEntryPoint, __VA_ARGS__)
#endif
#if CUDART_VERSION < 13000
#define cuda_quirks_old_cudaStreamGetCaptureInfo cuda_quirks_older_cudaStreamGetCaptureInfo
#define cudaStreamGetCaptureInfo_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(3, cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo_v2_ptsz, __VA_ARGS__)
#ifndef cudaStreamGetCaptureInfo_v2
#define cudaStreamGetCaptureInfo_v2(...) \
  CUDA_QUIRKS_PICK(3, cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo_v2, __VA_ARGS__)
#endif
#else
#define cudaMemAdvise(...) \
  CUDA_QUIRKS_PICK_BY_LAST(struct cudaMemLocation, cudaMemAdvise, cudaMemAdvise, __VA_ARGS__)
#define cudaGraphAddDependencies(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphAddDependencies, cudaGraphAddDependencies, __VA_ARGS__)
#define cudaGraphRemoveDependencies(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphRemoveDependencies, cudaGraphRemoveDependencies, __VA_ARGS__)
#define cudaGraphAddNode(...) CUDA_QUIRKS_PICK(5, cudaGraphAddNode, cudaGraphAddNode, __VA_ARGS__)
#define cudaGraphGetEdges(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphGetEdges, cudaGraphGetEdges, __VA_ARGS__)
#define cudaGraphNodeGetDependencies(...) \
  CUDA_QUIRKS_PICK(3, cudaGraphNodeGetDependencies, cudaGraphNodeGetDependencies, __VA_ARGS__)
#define cudaGraphNodeGetDependentNodes(...) \
  CUDA_QUIRKS_PICK(3, cudaGraphNodeGetDependentNodes, cudaGraphNodeGetDependentNodes, __VA_ARGS__)
// With a default stream for each thread, these three names are macros already.
#ifdef cudaMemPrefetchAsync
#define cudaMemPrefetchAsync_ptsz(...) \
  CUDA_QUIRKS_PICK(4, cudaMemPrefetchAsync, cudaMemPrefetchAsync_ptsz, __VA_ARGS__)
#define cudaStreamGetCaptureInfo_ptsz(...)                                                 \
  CUDA_QUIRKS_PICK_OF_THREE(3, 6, cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo_ptsz, \
                            __VA_ARGS__)
#define cudaStreamUpdateCaptureDependencies_ptsz(...)      \
  CUDA_QUIRKS_PICK(4, cudaStreamUpdateCaptureDependencies, \
                   cudaStreamUpdateCaptureDependencies_ptsz, __VA_ARGS__)
#else
#define cudaMemPrefetchAsync(...) \
  CUDA_QUIRKS_PICK(4, cudaMemPrefetchAsync, cudaMemPrefetchAsync, __VA_ARGS__)
#define cudaStreamGetCaptureInfo(...) \
  CUDA_QUIRKS_PICK_OF_THREE(3, 6, cudaStreamGetCaptureInfo, cudaStreamGetCaptureInfo, __VA_ARGS__)
#define cudaStreamUpdateCaptureDependencies(...)                                                \
  CUDA_QUIRKS_PICK(4, cudaStreamUpdateCaptureDependencies, cudaStreamUpdateCaptureDependencies, \
                   __VA_ARGS__)
#endif
#endif
#endif
