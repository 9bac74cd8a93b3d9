// The calls of the runtime as CUDA 11 had them. runtime.h reads this.
#pragma once
#pragma GCC system_header

// CUDA 11.8 alone had these names for what is now the plain texture description.
#define cudaTextureDesc_v2 cudaTextureDesc
#define cudaCreateTextureObject_v2 cudaCreateTextureObject
#define cudaGetTextureObjectTextureDesc_v2 cudaGetTextureObjectTextureDesc

#ifndef __cplusplus
#undef cudaGraphInstantiate
#undef cudaGraphExecUpdate
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#undef cudaGetDriverEntryPoint_ptsz
#else
#undef cudaGetDriverEntryPoint
#endif
#endif
#if CUDART_VERSION < 13000
#undef cudaStreamGetCaptureInfo
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cudaStreamGetCaptureInfo cudaStreamGetCaptureInfo_ptsz
#define cudaStreamGetCaptureInfo_v2 cudaStreamGetCaptureInfo_v2_ptsz
#endif
#endif

// These two have no other name in the toolkit.
cudaError_t cuda_quirks_update(cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo *)
    CUDA_QUIRKS_SYMBOL(cudaGraphExecUpdate);
cudaError_t cuda_quirks_entry_point(const char *, void **, unsigned long long,
                                    enum cudaDriverEntryPointQueryResult *)
    CUDA_QUIRKS_SYMBOL(cudaGetDriverEntryPoint);

// Finds the entry of the driver that CUDA 11.8 got. A code of the driver is that of the runtime.
static __inline__ cudaError_t cuda_quirks_entry_of_11(const char *symbol, void **function,
                                                      unsigned long long flags) {
  typedef cudaError_t (*New)(const char *, void **, int, unsigned long long, void *);
  typedef cudaError_t (*Old)(const char *, void **, int, unsigned long long);
  void *look_up = 0;
  cudaError_t status = cuda_quirks_entry_point("cuGetProcAddress", &look_up, 0, 0);
  if (status == cudaSuccess) status = ((New)look_up)("cuGetProcAddress", &look_up, 11080, 0, 0);
  return status == cudaSuccess ? ((Old)look_up)(symbol, function, 11080, flags) : status;
}

// Only the driver's old entries fill the old results. Where one fails, the successor is called as
// well: it leaves the last error, and it gives a thread the context that the entry may have lacked.
CUDA_QUIRKS_OLD(cudaGraphInstantiate, (cudaGraphExec_t * exec, cudaGraph_t graph,
                                       cudaGraphNode_t *node, char *log, size_t size)) {
  typedef cudaError_t (*Entry)(cudaGraphExec_t *, cudaGraph_t, cudaGraphNode_t *, char *, size_t);
  void *entry = 0;
  const cudaError_t status = cuda_quirks_entry_of_11("cuGraphInstantiate", &entry, 0);
  if (status != cudaSuccess) return status;
  if (((Entry)entry)(exec, graph, node, log, size) == cudaSuccess) return cudaSuccess;
  return cudaGraphInstantiateWithFlags(exec, graph, 0);
}
CUDA_QUIRKS_OLD(cudaGraphExecUpdate,
                (cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *node,
                 enum cudaGraphExecUpdateResult *result)) {
  typedef cudaError_t (*Entry)(cudaGraphExec_t, cudaGraph_t, cudaGraphNode_t *,
                               enum cudaGraphExecUpdateResult *);
  cudaGraphExecUpdateResultInfo info = {cudaGraphExecUpdateError, 0, 0};
  enum cudaGraphExecUpdateResult reason = cudaGraphExecUpdateError;
  void *entry = 0;
  cudaError_t status;
  if (!exec || !graph) return cuda_quirks_update(exec, graph, &info);
  status = cuda_quirks_entry_of_11("cuGraphExecUpdate", &entry, 0);
  if (status != cudaSuccess) return status;
  status = ((Entry)entry)(exec, graph, node, &reason);
  if (status != cudaSuccess) {
    // A null `node` is refused by the old entry, and so must be by the successor.
    const cudaError_t again =
        cuda_quirks_update(exec, graph, status == cudaErrorInvalidValue ? 0 : &info);
    if (again != status) {
      if (node) *node = info.errorNode;
      reason = info.result;
      status = again;
    }
  }
  // The runtime gave these two reasons one name.
  if (reason == cudaGraphExecUpdateErrorFunctionChanged) {
    reason = cudaGraphExecUpdateErrorUnsupportedFunctionChange;
  }
  if (result) *result = reason;
  return status;
}
CUDA_QUIRKS_OLD(cudaGetDriverEntryPoint,
                (const char *symbol, void **function, unsigned long long flags)) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  if (!(flags & cudaEnableLegacyStream)) flags |= cudaEnablePerThreadDefaultStream;
#endif
  return cuda_quirks_entry_of_11(symbol, function, flags);
}
CUDA_QUIRKS_OLD(cudaStreamGetCaptureInfo,
                (cudaStream_t stream, enum cudaStreamCaptureStatus *status,
                 unsigned long long *id)) {
#if CUDART_VERSION >= 13000
  return cudaStreamGetCaptureInfo_v3(stream, status, id, 0, 0, 0, 0);
#else
  return cudaStreamGetCaptureInfo_v2(stream, status, id, 0, 0, 0);
#endif
}

#ifndef __cplusplus
#define cudaGraphInstantiate(...) \
  CUDA_QUIRKS_PICK(5, cudaGraphInstantiate, cudaGraphInstantiateWithFlags, __VA_ARGS__)
#define cudaGraphExecUpdate(...) \
  CUDA_QUIRKS_PICK(4, cudaGraphExecUpdate, cuda_quirks_update, __VA_ARGS__)
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cudaGetDriverEntryPoint_ptsz(...) \
  CUDA_QUIRKS_PICK(3, cudaGetDriverEntryPoint_ptsz, cuda_quirks_entry_point, __VA_ARGS__)
#define cudaStreamGetCaptureInfo_ptsz(...)                                                    \
  CUDA_QUIRKS_PICK_OF_THREE(3, cudaStreamGetCaptureInfo_ptsz, 6, cudaStreamGetCaptureInfo_v2, \
                            cudaStreamGetCaptureInfo_v3, __VA_ARGS__)
#else
#define cudaGetDriverEntryPoint(...) \
  CUDA_QUIRKS_PICK(3, cudaGetDriverEntryPoint, cuda_quirks_entry_point, __VA_ARGS__)
#define cudaStreamGetCaptureInfo(...)                                                    \
  CUDA_QUIRKS_PICK_OF_THREE(3, cudaStreamGetCaptureInfo, 6, cudaStreamGetCaptureInfo_v2, \
                            cudaStreamGetCaptureInfo_v3, __VA_ARGS__)
#endif
#elif CUDART_VERSION < 13000
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
                                     unsigned long long *id = 0, cudaGraph_t *graph = 0,
                                     const cudaGraphNode_t **nodes = 0, size_t *count = 0)
    CUDA_QUIRKS_SYMBOL(cudaStreamGetCaptureInfo_v2);
#endif
