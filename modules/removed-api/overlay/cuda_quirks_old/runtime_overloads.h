// cuda_runtime.h has C++ overloads with the parameters of CUDA 11, which do not give its results.
// They get other names while that header is read.
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
#include "overload.h"
#define cudaGraphInstantiate(...) \
  CUDA_QUIRKS_PICK(5, cuda_quirks_hidden_instantiate, cudaGraphInstantiate, __VA_ARGS__)
#define cudaGraphExecUpdate(...) \
  CUDA_QUIRKS_PICK(4, cuda_quirks_hidden_update, cudaGraphExecUpdate, __VA_ARGS__)
#endif
