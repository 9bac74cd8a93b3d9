/* The guarded nvrtcCompileProgram. It is compiled as C, C++ or CUDA, whichever its target has. */
#pragma once
#pragma GCC system_header

#include "include/cuda_quirks/detail/locale_scope.h"

#ifdef CUDA_QUIRKS_NVRTC_REDIRECTED
#define CUDA_QUIRKS_GUARDED cuda_quirks_nvrtcCompileProgram
#define CUDA_QUIRKS_REAL "nvrtcCompileProgram"
#else
#define CUDA_QUIRKS_GUARDED __wrap_nvrtcCompileProgram
#define CUDA_QUIRKS_REAL "__real_nvrtcCompileProgram"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Weak, so that a program which never calls NVRTC gains no need for it, to link or to run. */
__attribute__((weak)) int cuda_quirks_real_compile(void *, int,
                                                   const char *const *) __asm__(CUDA_QUIRKS_REAL);

/* Weak, because several object libraries in one link each bring a copy. */
__attribute__((weak, used, visibility("hidden"))) int CUDA_QUIRKS_GUARDED(
    void *program, int count, const char *const *options) {
  const locale_t thread = cuda_quirks_locale_enter();
  const int result = cuda_quirks_real_compile(program, count, options);
  cuda_quirks_locale_leave(thread);
  return result;
}

#ifdef __cplusplus
}
#endif
