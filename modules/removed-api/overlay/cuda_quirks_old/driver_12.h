// The calls of the driver as CUDA 12 had them. driver.h reads this.
#pragma once
#pragma GCC system_header

#undef cuCtxCreate
#undef cuMemAdvise
#undef cuGraphAddDependencies
#undef cuGraphRemoveDependencies
#undef cuGraphAddNode
#undef cuGraphGetEdges
#undef cuGraphNodeGetDependencies
#undef cuGraphNodeGetDependentNodes
#undef cuMemPrefetchAsync
#undef cuStreamGetCaptureInfo
#undef cuStreamUpdateCaptureDependencies
#undef cuMemcpyBatchAsync
#undef cuMemcpy3DBatchAsync
#define cuCtxCreate cuCtxCreate_v2
#define cuStreamGetCaptureInfo __CUDA_API_PTSZ(cuStreamGetCaptureInfo_v2)

CUDA_QUIRKS_ENTRY(cuCtxCreate_v2, cuCtxCreate_v4,
                  (CUcontext * context, unsigned flags, CUdevice device), (context, flags, device))
CUDA_QUIRKS_ENTRY(cuMemAdvise, cuMemAdvise_v2,
                  (CUdeviceptr memory, size_t size, CUmem_advise advice, CUdevice device),
                  (memory, size, advice, device))
CUDA_QUIRKS_ENTRY(cuGraphAddDependencies, cuGraphAddDependencies_v2,
                  (CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, size_t count),
                  (graph, from, to, count))
CUDA_QUIRKS_ENTRY(cuGraphRemoveDependencies, cuGraphRemoveDependencies_v2,
                  (CUgraph graph, const CUgraphNode *from, const CUgraphNode *to, size_t count),
                  (graph, from, to, count))
CUDA_QUIRKS_ENTRY(cuGraphAddNode, cuGraphAddNode_v2,
                  (CUgraphNode * node, CUgraph graph, const CUgraphNode *after, size_t count,
                   CUgraphNodeParams *parameters),
                  (node, graph, after, count, parameters))
CUDA_QUIRKS_ENTRY(cuGraphGetEdges, cuGraphGetEdges_v2,
                  (CUgraph graph, CUgraphNode *from, CUgraphNode *to, size_t *count),
                  (graph, from, to, count))
CUDA_QUIRKS_ENTRY(cuGraphNodeGetDependencies, cuGraphNodeGetDependencies_v2,
                  (CUgraphNode node, CUgraphNode *nodes, size_t *count), (node, nodes, count))
CUDA_QUIRKS_ENTRY(cuGraphNodeGetDependentNodes, cuGraphNodeGetDependentNodes_v2,
                  (CUgraphNode node, CUgraphNode *nodes, size_t *count), (node, nodes, count))
CUDA_QUIRKS_ENTRY(__CUDA_API_PTSZ(cuMemPrefetchAsync), __CUDA_API_PTSZ(cuMemPrefetchAsync_v2),
                  (CUdeviceptr memory, size_t size, CUdevice device, CUstream stream),
                  (memory, size, device, stream))
CUDA_QUIRKS_ENTRY(__CUDA_API_PTSZ(cuStreamGetCaptureInfo_v2),
                  __CUDA_API_PTSZ(cuStreamGetCaptureInfo_v3),
                  (CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id, CUgraph *graph,
                   const CUgraphNode **nodes, size_t *count),
                  (stream, status, id, graph, nodes, count))
CUDA_QUIRKS_ENTRY(__CUDA_API_PTSZ(cuStreamUpdateCaptureDependencies),
                  __CUDA_API_PTSZ(cuStreamUpdateCaptureDependencies_v2),
                  (CUstream stream, CUgraphNode *nodes, size_t count, unsigned flags),
                  (stream, nodes, count, flags))
CUDA_QUIRKS_ENTRY(__CUDA_API_PTSZ(cuMemcpyBatchAsync), __CUDA_API_PTSZ(cuMemcpyBatchAsync_v2),
                  (CUdeviceptr * to, CUdeviceptr *from, size_t *sizes, size_t count,
                   CUmemcpyAttributes *attributes, size_t *starts, size_t kinds, size_t *failed,
                   CUstream stream),
                  (to, from, sizes, count, attributes, starts, kinds, failed, stream))
CUDA_QUIRKS_ENTRY(__CUDA_API_PTSZ(cuMemcpy3DBatchAsync), __CUDA_API_PTSZ(cuMemcpy3DBatchAsync_v2),
                  (size_t count, CUDA_MEMCPY3D_BATCH_OP *copies, size_t *failed,
                   unsigned long long flags, CUstream stream),
                  (count, copies, failed, flags, stream))
#ifndef cuCtxCreate_v3
CUDA_QUIRKS_C CUresult cuCtxCreate_v3(CUcontext *context, CUexecAffinityParam *affinities,
                                      int count, unsigned flags, CUdevice device);
#endif
#ifdef __cplusplus
// {CU_MEM_LOCATION_TYPE_HOST} is a new location, and would pass for an old device.
CUresult cuMemAdvise(CUdeviceptr, size_t, CUmem_advise, CUmemLocationType) = delete;
#endif

#ifdef __CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cuMemPrefetchAsync cuMemPrefetchAsync_ptsz
#define cuMemPrefetchAsync_v2 cuMemPrefetchAsync_v2_ptsz
#define cuStreamGetCaptureInfo_v2 cuStreamGetCaptureInfo_v2_ptsz
#define cuStreamGetCaptureInfo_v3 cuStreamGetCaptureInfo_v3_ptsz
#define cuStreamUpdateCaptureDependencies cuStreamUpdateCaptureDependencies_ptsz
#define cuStreamUpdateCaptureDependencies_v2 cuStreamUpdateCaptureDependencies_v2_ptsz
#define cuMemcpyBatchAsync cuMemcpyBatchAsync_ptsz
#define cuMemcpy3DBatchAsync cuMemcpy3DBatchAsync_ptsz
#endif

#ifndef __cplusplus
#define cuCtxCreate_v2(...) CUDA_QUIRKS_PICK(3, cuCtxCreate_v2, cuCtxCreate_v4, __VA_ARGS__)
#define cuMemAdvise(...) \
  CUDA_QUIRKS_PICK_BY_LAST(CUmemLocation, cuMemAdvise, cuMemAdvise_v2, __VA_ARGS__)
#define cuGraphAddDependencies(...) \
  CUDA_QUIRKS_PICK(4, cuGraphAddDependencies, cuGraphAddDependencies_v2, __VA_ARGS__)
#define cuGraphRemoveDependencies(...) \
  CUDA_QUIRKS_PICK(4, cuGraphRemoveDependencies, cuGraphRemoveDependencies_v2, __VA_ARGS__)
#define cuGraphAddNode(...) CUDA_QUIRKS_PICK(5, cuGraphAddNode, cuGraphAddNode_v2, __VA_ARGS__)
#define cuGraphGetEdges(...) CUDA_QUIRKS_PICK(4, cuGraphGetEdges, cuGraphGetEdges_v2, __VA_ARGS__)
#define cuGraphNodeGetDependencies(...) \
  CUDA_QUIRKS_PICK(3, cuGraphNodeGetDependencies, cuGraphNodeGetDependencies_v2, __VA_ARGS__)
#define cuGraphNodeGetDependentNodes(...) \
  CUDA_QUIRKS_PICK(3, cuGraphNodeGetDependentNodes, cuGraphNodeGetDependentNodes_v2, __VA_ARGS__)
#ifdef __CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cuMemPrefetchAsync_ptsz(...) \
  CUDA_QUIRKS_PICK(4, cuMemPrefetchAsync_ptsz, cuMemPrefetchAsync_v2_ptsz, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v2_ptsz(...) \
  CUDA_QUIRKS_PICK(6, cuStreamGetCaptureInfo_v2_ptsz, cuStreamGetCaptureInfo_v3_ptsz, __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies_ptsz(...)           \
  CUDA_QUIRKS_PICK(4, cuStreamUpdateCaptureDependencies_ptsz, \
                   cuStreamUpdateCaptureDependencies_v2_ptsz, __VA_ARGS__)
#define cuMemcpyBatchAsync_ptsz(...) \
  CUDA_QUIRKS_PICK(9, cuMemcpyBatchAsync_ptsz, cuMemcpyBatchAsync_v2_ptsz, __VA_ARGS__)
#define cuMemcpy3DBatchAsync_ptsz(...) \
  CUDA_QUIRKS_PICK(5, cuMemcpy3DBatchAsync_ptsz, cuMemcpy3DBatchAsync_v2_ptsz, __VA_ARGS__)
#else
#define cuMemPrefetchAsync(...) \
  CUDA_QUIRKS_PICK(4, cuMemPrefetchAsync, cuMemPrefetchAsync_v2, __VA_ARGS__)
#define cuStreamGetCaptureInfo_v2(...) \
  CUDA_QUIRKS_PICK(6, cuStreamGetCaptureInfo_v2, cuStreamGetCaptureInfo_v3, __VA_ARGS__)
#define cuStreamUpdateCaptureDependencies(...)                                                 \
  CUDA_QUIRKS_PICK(4, cuStreamUpdateCaptureDependencies, cuStreamUpdateCaptureDependencies_v2, \
                   __VA_ARGS__)
#define cuMemcpyBatchAsync(...) \
  CUDA_QUIRKS_PICK(9, cuMemcpyBatchAsync, cuMemcpyBatchAsync_v2, __VA_ARGS__)
#define cuMemcpy3DBatchAsync(...) \
  CUDA_QUIRKS_PICK(5, cuMemcpy3DBatchAsync, cuMemcpy3DBatchAsync_v2, __VA_ARGS__)
#endif
#endif
