// The calls of the runtime that changed their arguments, each in terms of its successor.
#pragma once
#pragma GCC system_header
#include "overload.h"

#ifdef __cplusplus
#define CUDA_QUIRKS_OLD(name, parameters) \
  CUDA_QUIRKS_YIELDING static inline cudaError_t(name) parameters
#else
// The symbol of that name is the library's, which this object calls too.
#define CUDA_QUIRKS_OLD(name, parameters)                                                         \
  static __inline__ cudaError_t name parameters __asm__("cuda_quirks_" CUDA_QUIRKS_STRING(name)); \
  static __inline__ cudaError_t name parameters
#endif

#ifdef __cplusplus
extern "C++" {
#endif
#if CUDART_VERSION >= 13000
#include "runtime_12.h"
#endif
#if CUDA_QUIRKS_WRITTEN_FOR == 11
#include "runtime_11.h"
#endif
#ifdef __cplusplus
}
#endif
