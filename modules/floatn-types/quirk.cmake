cuda_quirks_define(
  API 1
  KIND opt-in
  STAGE libc
  BLOCKING
  ENABLED_WITH force-host-compiler
  SUMMARY "glibc expects GCC 13's built-in _FloatN types, which this nvcc lacks"
  WHERE "a pair that has to be forced"
  REMEDY
    "Use GCC 12 or nvcc 12.4, or try the unsupported pair with \
-DCUDA_QUIRKS_ENABLE=force-host-compiler."
  SIGNATURES "_Float: identifier [^ ]*_Float(32|64|128)x?[^ ]* is undefined"
)
cuda_quirks_affects(compiler nvcc cuda ..12.4 gcc 13..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "\"_Float[0-9]+x?\" is undefined")
cuda_quirks_fix(
  INCLUDE_FIRST overlay
  SAYS "CUDA sources do without glibc's _FloatN functions, such as strtof32"
)
