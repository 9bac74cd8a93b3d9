// The driver still exports every entry point that older programs call; only its header hides them.
// So each name is again the very symbol that the old toolkit gave it, as a call, as an address and
// as a string. A call with the new arguments goes to the successor.
#pragma once
#pragma GCC system_header
#include "overload.h"

#ifdef __cplusplus
#define CUDA_QUIRKS_C extern "C"
#define CUDA_QUIRKS_OLD_ENTRY(symbol, parameters, arguments)                      \
  extern "C" CUresult cuda_quirks_##symbol parameters CUDA_QUIRKS_SYMBOL(symbol); \
  CUDA_QUIRKS_YIELDING static inline CUresult symbol parameters {                 \
    return cuda_quirks_##symbol arguments;                                        \
  }
// The overload also keeps decltype from a type that sources without this header would not share.
#define CUDA_QUIRKS_NEW_ENTRY(name, successor) \
  __typeof__(successor) name CUDA_QUIRKS_SYMBOL(successor);
#else
#define CUDA_QUIRKS_C
#define CUDA_QUIRKS_OLD_ENTRY(symbol, parameters, arguments) CUresult symbol parameters;
#define CUDA_QUIRKS_NEW_ENTRY(name, successor)
#endif
#define CUDA_QUIRKS_ENTRY(symbol, successor, parameters, arguments) \
  CUDA_QUIRKS_OLD_ENTRY(symbol, parameters, arguments)              \
  CUDA_QUIRKS_NEW_ENTRY(symbol, successor)

#ifdef __cplusplus
extern "C++" {
#endif
#if CUDA_VERSION >= 13000
#include "driver_12.h"
#endif
#if CUDA_QUIRKS_WRITTEN_FOR == 11
#include "driver_11.h"
#endif
#ifdef __cplusplus
}
#endif
