cuda_quirks_define(
  API 1
  KIND opt-in
  STAGE source
  SUMMARY "CUDA 13 removed clockRate and other fields from cudaDeviceProp"
  REMEDY
    "Ask cudaDeviceGetAttribute instead, or restore the fields with \
-DCUDA_QUIRKS_ENABLE=device-prop-fields."
  SIGNATURES
    "cudaDeviceProp: cudaDeviceProp[^ ]* has no member (named )?[^ \
]*(lockRate|computeMode|deviceOverlap|kernelExecTimeout|maxTexture1DLinear|singleToDouble|\
cooperativeMultiDevice)"
    "cudaDeviceProp: no member named [^ ]*(lockRate|computeMode|deviceOverlap|\
kernelExecTimeout)[^ ]* in [^ ]*cudaDeviceProp"
  SELECT _quirk_device_prop_fields_select
)
cuda_quirks_affects(toolkit 13.0..)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH "no member[^\n]*clockRate"
  HOST
  OPTIONS -I@toolkit_dir@
  LANGUAGES CUDA CXX
)
cuda_quirks_fix(
  FORCE_INCLUDE fields.h
  FOR CXX CUDA
  SAYS "cudaDeviceProp has its old fields, and functions that take one have new mangled names"
)

# The fix renames the type, so everything that can see the toolkit must agree on it.
function(_quirk_device_prop_fields_select case)
  cuda_quirks_fact(${case} language flags toolkit_dir)
  if(
    language STREQUAL "CXX"
    AND NOT "-I${toolkit_dir}" IN_LIST flags
    AND NOT "-isystem ${toolkit_dir}" IN_LIST flags
  )
    cuda_quirks_answer(${case} AFFECTED unused)
  endif()
endfunction()
