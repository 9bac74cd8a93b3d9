cuda_quirks_define(
  API 1
  KIND automatic
  STAGE libc
  BLOCKING
  SUMMARY "glibc and the toolkit both declare sinpi, cospi or rsqrt, and disagree on noexcept"
  REMEDY "Use nvcc 13.2 or newer, or a host compiler with an older glibc in its sysroot."
  SIGNATURES
    "incompatible: exception specification is incompatible with that of previous function [^ \
]*(sinpi|cospi|rsqrt)"
)
# CUDA 13.0 cured sinpi and cospi; rsqrt came to glibc in 2.42.
cuda_quirks_affects(compiler nvcc cuda ..13.0 glibc 2.41..)
cuda_quirks_affects(compiler nvcc cuda ..13.2 glibc 2.42..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "exception specification is incompatible[^\n]*(sinpi|cospi|rsqrt)"
)
# An overlay of glibc's header, unlike -isystem, keeps the search order and serves any layout.
cuda_quirks_fix(
  INCLUDE_FIRST overlay
  SAYS
    "CUDA sources see only the toolkit's declarations of the functions that glibc @glibc@ also has"
)
