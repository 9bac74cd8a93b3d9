cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SUMMARY "CUDA's __noinline__ macro breaks __attribute__((__noinline__))"
  REMEDY
    "Use CUDA 13, or put <cuda_quirks/noinline_push.h> and <cuda_quirks/noinline_pop.h> around \
the header."
  SIGNATURES "noinline: use of undeclared identifier [^ ]*noinline"
  SELECT _quirk_noinline_macro_select
  PROPOSE _quirk_noinline_macro_propose
)
cuda_quirks_affects(compiler clang cuda ..13.0)
cuda_quirks_reproducer(probe.cu FAILS_WITH "undeclared identifier 'noinline'" READS applied)
# Where clang has the keyword, the macro can simply go. Elsewhere it is needed, and is only hidden
# while the standard headers that use the attribute are read.
cuda_quirks_fix(
  WHEN clang 15..
  FORCE_INCLUDE undefine.h
  SAYS "removed the macro; clang's keyword keeps its meaning"
)
include("${CMAKE_CURRENT_LIST_DIR}/wrappers.cmake")

# Every source has it if the standard library does. Newer clang shields that, and then only a source
# that fails so has it, unless the project has applied CudaQuirks to the target itself.
function(_quirk_noinline_macro_select case)
  cuda_quirks_fact(${case} applied probing subject evidence)
  set(outcome defect)
  if(probing AND NOT applied AND evidence STREQUAL "" AND NOT subject STREQUAL "example")
    cuda_quirks_try(outcome ${case} DEFINE ONLY_THE_LIBRARY)
  endif()
  if(outcome STREQUAL "pass")
    cuda_quirks_answer(${case} AFFECTED unused)
  endif()
endfunction()
