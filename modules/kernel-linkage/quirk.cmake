cuda_quirks_define(
  API 1
  KIND opt-in
  STAGE link
  SUMMARY "CUDA 13 hides kernels from other files and shared libraries"
  REMEDY
    "Launch each kernel from the file that defines it, \
or restore the old linkage with -DCUDA_QUIRKS_ENABLE=kernel-linkage."
  SIGNATURES "static-global-template-stub: when \"-static-global-template-stub=true\""
)
cuda_quirks_affects(compiler nvcc cuda 13.0..)
cuda_quirks_reproducer(
  launch.cu
  define.cu
  FAILS_WITH "undefined reference to|isn't defined|undefined (hidden )?symbol"
  STEP link
)
cuda_quirks_fix(
  OPTIONS -static-global-template-stub=false -device-entity-has-hidden-visibility=false
  SAYS "kernels are visible as in CUDA 12, so two libraries' kernels of one name can clash"
)
