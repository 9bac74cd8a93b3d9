// The calls of the driver as CUDA 11 had them. driver.h reads this.
#pragma once
#pragma GCC system_header

#undef cuGraphInstantiate
#undef cuGraphExecUpdate
#undef cuStreamGetCaptureInfo
#undef cuGetProcAddress
#define cuGraphInstantiate cuGraphInstantiate_v2
#define CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS \
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1
#define CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR \
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1

CUDA_QUIRKS_ENTRY(cuGraphInstantiate_v2, cuGraphInstantiateWithFlags,
                  (CUgraphExec * exec, CUgraph graph, CUgraphNode *node, char *log, size_t size),
                  (exec, graph, node, log, size))
CUDA_QUIRKS_ENTRY(cuGraphExecUpdate, cuGraphExecUpdate_v2,
                  (CUgraphExec exec, CUgraph graph, CUgraphNode *node,
                   CUgraphExecUpdateResult *result),
                  (exec, graph, node, result))
#if CUDA_VERSION < 13000
#define CUDA_QUIRKS_CAPTURE_INFO __CUDA_API_PTSZ(cuStreamGetCaptureInfo_v2)
#else
#define CUDA_QUIRKS_CAPTURE_INFO __CUDA_API_PTSZ(cuStreamGetCaptureInfo_v3)
#endif
CUDA_QUIRKS_ENTRY(__CUDA_API_PTSZ(cuStreamGetCaptureInfo), CUDA_QUIRKS_CAPTURE_INFO,
                  (CUstream stream, CUstreamCaptureStatus *status, cuuint64_t *id),
                  (stream, status, id))

#ifndef __CUDA_API_PER_THREAD_DEFAULT_STREAM
CUDA_QUIRKS_ENTRY(cuGetProcAddress, cuGetProcAddress_v2,
                  (const char *symbol, void **function, int version, cuuint64_t flags),
                  (symbol, function, version, flags))
#else
#define cuStreamGetCaptureInfo cuStreamGetCaptureInfo_ptsz
// Unless the caller chooses a kind of stream, the look-up is for that of this source.
CUDA_QUIRKS_C CUresult cuGetProcAddress(const char *, void **, int, cuuint64_t);
static __inline__ CUresult cuGetProcAddress_ptsz(const char *symbol, void **function, int version,
                                                 cuuint64_t flags) {
  const cuuint64_t per_thread = CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
  const int chosen = (flags & (CU_GET_PROC_ADDRESS_LEGACY_STREAM | per_thread)) != 0;
  return cuGetProcAddress(symbol, function, version, chosen ? flags : flags | per_thread);
}
#ifdef __cplusplus
static inline CUresult cuGetProcAddress_ptsz(const char *symbol, void **function, int version,
                                             cuuint64_t flags,
                                             CUdriverProcAddressQueryResult *status) {
  return cuGetProcAddress_v2(symbol, function, version, flags, status);
}
#endif
#define cuGetProcAddress cuGetProcAddress_ptsz
#endif

#ifndef __cplusplus
#define cuGraphInstantiate_v2(...) \
  CUDA_QUIRKS_PICK(5, cuGraphInstantiate_v2, cuGraphInstantiateWithFlags, __VA_ARGS__)
#define cuGraphExecUpdate(...) \
  CUDA_QUIRKS_PICK(4, cuGraphExecUpdate, cuGraphExecUpdate_v2, __VA_ARGS__)
#ifdef __CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cuGetProcAddress_ptsz(...) \
  CUDA_QUIRKS_PICK(4, cuGetProcAddress_ptsz, cuGetProcAddress_v2, __VA_ARGS__)
#define cuStreamGetCaptureInfo_ptsz(...)                                                    \
  CUDA_QUIRKS_PICK_OF_THREE(3, cuStreamGetCaptureInfo_ptsz, 6, (cuStreamGetCaptureInfo_v2), \
                            CUDA_QUIRKS_CAPTURE_INFO, __VA_ARGS__)
#else
#define cuGetProcAddress(...) \
  CUDA_QUIRKS_PICK(4, cuGetProcAddress, cuGetProcAddress_v2, __VA_ARGS__)
#define cuStreamGetCaptureInfo(...)                                                    \
  CUDA_QUIRKS_PICK_OF_THREE(3, cuStreamGetCaptureInfo, 6, (cuStreamGetCaptureInfo_v2), \
                            CUDA_QUIRKS_CAPTURE_INFO, __VA_ARGS__)
#endif
#elif CUDA_VERSION >= 13000
CUDA_QUIRKS_YIELDING static inline CUresult cuStreamGetCaptureInfo(CUstream stream,
                                                                   CUstreamCaptureStatus *status,
                                                                   cuuint64_t *id, CUgraph *graph,
                                                                   const CUgraphNode **nodes,
                                                                   size_t *count) {
  return cuStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count);
}
#endif
