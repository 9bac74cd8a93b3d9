// The driver still exports every entry point that older programs call; only its header hides them.
// So each old call goes to the very symbol that the old toolkit gave it.
#pragma once
#pragma GCC system_header
#include "overload.h"

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(__CUDA_API_PER_THREAD_DEFAULT_STREAM)
#define CUDA_QUIRKS_PER_THREAD "_ptsz"
#define CUDA_QUIRKS_LOOKUP CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM
#else
#define CUDA_QUIRKS_PER_THREAD ""
#define CUDA_QUIRKS_LOOKUP 0
#endif
#ifdef __cplusplus
#define CUDA_QUIRKS_ENTRY(age, name, symbol, parameters, arguments)          \
  extern "C" CUresult cuda_quirks_##age##_##name parameters __asm__(symbol); \
  template <class = void>                                                    \
  static inline CUresult name parameters {                                   \
    return cuda_quirks_##age##_##name arguments;                             \
  }
#else
#define CUDA_QUIRKS_ENTRY(age, name, symbol, parameters, arguments) \
  CUresult cuda_quirks_##age##_##name parameters __asm__(symbol);
#endif

#ifdef __cplusplus
extern "C++" {
#endif
CUDA_QUIRKS_ENTRY(old, cuGraphInstantiate, "cuGraphInstantiate_v2",
                  (CUgraphExec * exec, CUgraph graph, CUgraphNode *node, char *log, size_t size),
                  (exec, graph, node, log, size))
CUDA_QUIRKS_ENTRY(old, cuGraphExecUpdate, "cuGraphExecUpdate",
                  (CUgraphExec exec, CUgraph graph, CUgraphNode *node,
                   CUgraphExecUpdateResult *result),
                  (exec, graph, node, result))
CUDA_QUIRKS_ENTRY(older, cuStreamGetCaptureInfo, "cuStreamGetCaptureInfo" CUDA_QUIRKS_PER_THREAD,
                  (CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id),
                  (stream, status, id))
CUresult cuda_quirks_look_up(const char *, void **, int, cuuint64_t) __asm__("cuGetProcAddress");
CUDA_QUIRKS_OLD(CUresult, cuGetProcAddress)
(const char *symbol, void **function, int version, cuuint64_t flags) {
  const cuuint64_t streams =
      CU_GET_PROC_ADDRESS_LEGACY_STREAM | CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  if (!(flags & streams)) flags |= CUDA_QUIRKS_LOOKUP;
  return cuda_quirks_look_up(symbol, function, version, flags);
}
#if CUDA_VERSION >= 13000
CUDA_QUIRKS_ENTRY(old, cuCtxCreate, "cuCtxCreate_v2",
                  (CUcontext * context, unsigned flags, CUdevice device), (context, flags, device))
CUDA_QUIRKS_ENTRY(old, cuMemAdvise, "cuMemAdvise",
                  (CUdeviceptr memory, size_t size, CUmem_advise advice, CUdevice device),
                  (memory, size, advice, device))
CUDA_QUIRKS_ENTRY(old, cuMemPrefetchAsync, "cuMemPrefetchAsync" CUDA_QUIRKS_PER_THREAD,
                  (CUdeviceptr memory, size_t size, CUdevice device, CUstream stream),
                  (memory, size, device, stream))
CUDA_QUIRKS_ENTRY(old, cuGraphAddDependencies, "cuGraphAddDependencies",
                  (CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, size_t count),
                  (graph, from, to, count))
CUDA_QUIRKS_ENTRY(old, cuGraphRemoveDependencies, "cuGraphRemoveDependencies",
                  (CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, size_t count),
                  (graph, from, to, count))
CUDA_QUIRKS_ENTRY(old, cuGraphAddNode, "cuGraphAddNode",
                  (CUgraphNode * node, CUgraph graph, const CUgraphNode *after, size_t count,
                   CUgraphNodeParams *parameters),
                  (node, graph, after, count, parameters))
CUDA_QUIRKS_ENTRY(old, cuGraphGetEdges, "cuGraphGetEdges",
                  (CUgraph graph, CUgraphNode *from, CUgraphNode *to, size_t *count),
                  (graph, from, to, count))
CUDA_QUIRKS_ENTRY(old, cuGraphNodeGetDependencies, "cuGraphNodeGetDependencies",
                  (CUgraphNode node, CUgraphNode *nodes, size_t *count), (node, nodes, count))
CUDA_QUIRKS_ENTRY(old, cuGraphNodeGetDependentNodes, "cuGraphNodeGetDependentNodes",
                  (CUgraphNode node, CUgraphNode *nodes, size_t *count), (node, nodes, count))
CUDA_QUIRKS_ENTRY(old, cuStreamGetCaptureInfo, "cuStreamGetCaptureInfo_v2" CUDA_QUIRKS_PER_THREAD,
                  (CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *graph,
                   const CUgraphNode **nodes, size_t *count),
                  (stream, status, id, graph, nodes, count))
CUDA_QUIRKS_ENTRY(old, cuStreamUpdateCaptureDependencies,
                  "cuStreamUpdateCaptureDependencies" CUDA_QUIRKS_PER_THREAD,
                  (CUstream stream, CUgraphNode *nodes, size_t count, unsigned flags),
                  (stream, nodes, count, flags))
CUDA_QUIRKS_ENTRY(old, cuMemcpyBatchAsync, "cuMemcpyBatchAsync" CUDA_QUIRKS_PER_THREAD,
                  (CUdeviceptr * to, CUdeviceptr *from, size_t *sizes, size_t count,
                   CUmemcpyAttributes *attributes, size_t *starts, size_t kinds, size_t *failed,
                   CUstream stream),
                  (to, from, sizes, count, attributes, starts, kinds, failed, stream))
CUDA_QUIRKS_ENTRY(old, cuMemcpy3DBatchAsync, "cuMemcpy3DBatchAsync" CUDA_QUIRKS_PER_THREAD,
                  (size_t count, CUDA_MEMCPY3D_BATCH_OP *copies, size_t *failed,
                   unsigned long long flags, CUstream stream),
                  (count, copies, failed, flags, stream))
CUDA_QUIRKS_ENTRY(old, cuCtxCreate_v3, "cuCtxCreate_v3",
                  (CUcontext * context, CUexecAffinityParam *affinities, int count, unsigned flags,
                   CUdevice device),
                  (context, affinities, count, flags, device))
#ifdef __cplusplus
// A count of 0 would pass for null edge data, and the flags then for the count.
template <class = void>
static inline CUresult cuStreamUpdateCaptureDependencies(
    CUstream stream, CUgraphNode *nodes, size_t count,
    CUstreamUpdateCaptureDependencies_flags flags) {
  return cuda_quirks_old_cuStreamUpdateCaptureDependencies(stream, nodes, count, flags);
}
#endif
#endif
#ifdef __cplusplus
}
#endif

#define cuGraphInstantiate_v2 cuda_quirks_old_cuGraphInstantiate
#define CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1
#define CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2 \
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS
#define CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2 \
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR
#if CUDA_VERSION >= 13000
#define cuCtxCreate_v2 cuda_quirks_old_cuCtxCreate
#define cuCtxCreate_v3 cuda_quirks_old_cuCtxCreate_v3
#define cuStreamGetCaptureInfo_v2 cuda_quirks_old_cuStreamGetCaptureInfo
#endif

// Each plain name is a macro for one of these.
#ifndef __cplusplus
#define cuGraphInstantiateWithFlags(...) \
  CUDA_QUIRKS_PICK(5, cuGraphInstantiate, cuGraphInstantiateWithFlags, __VA_ARGS__)
#define cuGraphExecUpdate_v2(...) \
  CUDA_QUIRKS_PICK(4, cuGraphExecUpdate, cuGraphExecUpdate_v2, __VA_ARGS__)
#define cuGetProcAddress_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(4, cuGetProcAddress, cuGetProcAddress_v2_ptsz, __VA_ARGS__)
#ifndef cuGetProcAddress_v2
#define cuGetProcAddress_v2(...) \
  CUDA_QUIRKS_PICK(4, cuGetProcAddress, cuGetProcAddress_v2, __VA_ARGS__)
#endif
#if CUDA_VERSION < 13000
#define cuda_quirks_old_cuStreamGetCaptureInfo cuda_quirks_older_cuStreamGetCaptureInfo
#define cuStreamGetCaptureInfo_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(3, cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v2_ptsz, __VA_ARGS__)
#ifndef __CUDA_API_PER_THREAD_DEFAULT_STREAM
#undef cuStreamGetCaptureInfo_v2
#define cuStreamGetCaptureInfo_v2(...) \
  CUDA_QUIRKS_PICK(3, cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v2, __VA_ARGS__)
#endif
#else
#define cuCtxCreate_v4(...) CUDA_QUIRKS_PICK(3, cuCtxCreate, cuCtxCreate_v4, __VA_ARGS__)
#define cuMemAdvise_v2(...) \
  CUDA_QUIRKS_PICK_BY_LAST(CUmemLocation, cuMemAdvise, cuMemAdvise_v2, __VA_ARGS__)
#define cuGraphAddDependencies_v2(...) \
  CUDA_QUIRKS_PICK(4, cuGraphAddDependencies, cuGraphAddDependencies_v2, __VA_ARGS__)
#define cuGraphRemoveDependencies_v2(...) \
  CUDA_QUIRKS_PICK(4, cuGraphRemoveDependencies, cuGraphRemoveDependencies_v2, __VA_ARGS__)
#define cuGraphAddNode_v2(...) CUDA_QUIRKS_PICK(5, cuGraphAddNode, cuGraphAddNode_v2, __VA_ARGS__)
#define cuGraphGetEdges_v2(...) \
  CUDA_QUIRKS_PICK(4, cuGraphGetEdges, cuGraphGetEdges_v2, __VA_ARGS__)
#define cuGraphNodeGetDependencies_v2(...) \
  CUDA_QUIRKS_PICK(3, cuGraphNodeGetDependencies, cuGraphNodeGetDependencies_v2, __VA_ARGS__)
#define cuGraphNodeGetDependentNodes_v2(...) \
  CUDA_QUIRKS_PICK(3, cuGraphNodeGetDependentNodes, cuGraphNodeGetDependentNodes_v2, __VA_ARGS__)
#define cuMemPrefetchAsync_v2(...) \
  CUDA_QUIRKS_PICK(4, cuMemPrefetchAsync, cuMemPrefetchAsync_v2, __VA_ARGS__)
#define cuMemPrefetchAsync_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(4, cuMemPrefetchAsync, cuMemPrefetchAsync_v2_ptsz, __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies_v2(...)                                              \
  CUDA_QUIRKS_PICK(4, cuStreamUpdateCaptureDependencies, cuStreamUpdateCaptureDependencies_v2, \
                   __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies_v2_ptsz(...)   \
  CUDA_QUIRKS_PICK(4, cuStreamUpdateCaptureDependencies, \
                   cuStreamUpdateCaptureDependencies_v2_ptsz, __VA_ARGS__)
#define cuMemcpyBatchAsync_v2(...) \
  CUDA_QUIRKS_PICK(9, cuMemcpyBatchAsync, cuMemcpyBatchAsync_v2, __VA_ARGS__)
#define cuMemcpyBatchAsync_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(9, cuMemcpyBatchAsync, cuMemcpyBatchAsync_v2_ptsz, __VA_ARGS__)
#define cuMemcpy3DBatchAsync_v2(...) \
  CUDA_QUIRKS_PICK(5, cuMemcpy3DBatchAsync, cuMemcpy3DBatchAsync_v2, __VA_ARGS__)
#define cuMemcpy3DBatchAsync_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(5, cuMemcpy3DBatchAsync, cuMemcpy3DBatchAsync_v2_ptsz, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v3(...) \
  CUDA_QUIRKS_PICK_OF_THREE(3, 6, cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v3, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v3_ptsz(...)                                               \
  CUDA_QUIRKS_PICK_OF_THREE(3, 6, cuStreamGetCaptureInfo, cuStreamGetCaptureInfo_v3_ptsz, \
                            __VA_ARGS__)
#endif
#endif
