cuda_quirks_define(
  API 1
  KIND automatic
  STAGE headers
  BLOCKING
  AFTER clang-curand
  SUMMARY "clang reads the toolkit's rsqrt without the header that defines a macro in it"
  REMEDY "Add -D_NV_RSQRT_SPECIFIER= to the CUDA flags, or use CUDA 13.1."
  SIGNATURES "declarator: math_functions[.]hpp:[0-9:]+ error: expected function body after function"
)
cuda_quirks_affects(compiler clang clang ..23 cuda 13.2..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "math_functions\\.hpp:[0-9:]+ error: expected function b"
)
# The toolkit defines it so, to agree with glibc's declaration.
cuda_quirks_fix(
  WHEN glibc 2.42..
  DEFINE _NV_RSQRT_SPECIFIER=__THROW
  SAYS "defined _NV_RSQRT_SPECIFIER for clang @clang@"
)
cuda_quirks_fix(DEFINE _NV_RSQRT_SPECIFIER= SAYS "defined _NV_RSQRT_SPECIFIER for clang @clang@")
