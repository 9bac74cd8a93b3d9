cuda_quirks_define(
  API 1
  KIND partial
  STAGE source
  SUMMARY "nvcc cannot parse the host compiler's <arm_neon.h>"
  REMEDY
    "Use nvcc 13.1 or newer, or move the code that calls NEON intrinsics to a .cpp file and keep \
<arm_neon.h> out of CUDA sources."
  SIGNATURES
    "arm_neon.h: arm_neon[.]h[(][0-9]+[)]: error"
    "x4_t: (ext/|opt_)random[.h]*[(][0-9]+[)]: error: identifier [^ ]*__Uint32x4_t"
)
cuda_quirks_affects(compiler nvcc processor aarch64 cuda ..13.1)
# Only GCC 12 is known to work with the toolkits after that.
cuda_quirks_affects(compiler nvcc processor aarch64 gcc 13..)
# A source that has no way round the intrinsics misses them once the header is empty.
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH
    "arm_neon\\.h\\([0-9]+\\): error|\
\"([_A-Za-z]+[0-9]+x[x0-9]+_t|v[a-z0-9_]+_[fpsu][0-9]+)\" is undef"
  CONFIRM compile
  AGREE __ARM_NEON
)
cuda_quirks_fix(
  OPTIONS -U__ARM_NEON
  INCLUDE_FIRST overlay
  FOR C CXX CUDA
  WARNS "__ARM_NEON is not defined in @members@, so its host code takes the scalar path."
  SAYS "@members@ does without NEON"
)
