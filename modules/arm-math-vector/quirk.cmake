cuda_quirks_define(
  API 1
  KIND automatic
  STAGE libc
  BLOCKING
  SUMMARY "glibc declares math functions for Arm's vector types, which this nvcc lacks"
  REMEDY "Use nvcc 12.6 or newer, or a host compiler with glibc 2.37 or older in its sysroot."
  SIGNATURES "math-vector.h: math-vector[.]h[(][0-9]+[)]: error"
)
cuda_quirks_affects(compiler nvcc processor aarch64 cuda ..12.6 glibc 2.38..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "math-vector\\.h\\([0-9]+\\): error")
cuda_quirks_fix(
  INCLUDE_FIRST overlay
  SAYS "CUDA sources do not see the NEON and SVE declarations in the <math.h> of glibc @glibc@"
)
