cuda_quirks_define(
  API 1
  KIND partial
  STAGE headers
  BLOCKING
  AFTER libcxx-x86
  SUMMARY "clang's CUDA support is older than this toolkit"
  REMEDY
    "Use a newer clang (22 for CUDA 13), an older toolkit (-DCUDAToolkit_ROOT=<folder>), or nvcc."
  SIGNATURES
    "texture: __clang_cuda_[a-z_]+[.]h:[0-9:]+ error: no template named [^ ]*texture"
    "texture_fetch_functions.h: texture_fetch_functions[.]h[^ ]* file not found"
    "fatbinary: fatbinary fatal *: Unknown option [^ ]*-image"
)
cuda_quirks_affects(compiler clang clang ..16 cuda 12.0..)
cuda_quirks_affects(compiler clang clang ..22 cuda 13.0..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "no template named 'texture'|texture_fetch_functions\\.h|fatbinary[^\n]*image"
)
cuda_quirks_fix(
  WHEN cuda ..13
  INCLUDE_FIRST overlay
  SAYS "declared the texture template that CUDA 12 removed and clang @clang@ names"
)
cuda_quirks_fix(
  WHEN cuda 13..
  NO_FIX
  SAYS "clang @clang@ needs headers and fatbinary options that CUDA @cuda@ has removed"
)
