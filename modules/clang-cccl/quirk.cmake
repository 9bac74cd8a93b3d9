cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SUMMARY "CUDA 13 moved Thrust, CUB and libcu++ to include/cccl, where clang does not look"
  REMEDY "Add -isystem <toolkit>/include/cccl to the CUDA flags, or link CCCL::CCCL."
  SIGNATURES "not: [.]cuh?:[0-9:]+ fatal error: [^ a-z]*(thrust|cub|cuda|nv)/[^ ]* file not found"
)
cuda_quirks_affects(compiler clang cuda 13.0..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "(thrust|cub|cuda|nv)/[^\n:]*(: No such file|' file not found)"
  STEP preprocess
  CONFIRM preprocess
)
cuda_quirks_fix(INCLUDE_LAST @own_dir@/cccl SAYS "added @own_dir@/cccl for @members@")
