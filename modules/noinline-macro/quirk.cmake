cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SUMMARY "CUDA's __noinline__ macro breaks __attribute__((__noinline__))"
  REMEDY
    "Use CUDA 13, or put <cuda_quirks/noinline_push.h> and <cuda_quirks/noinline_pop.h> around \
the header."
  SIGNATURES "noinline: use of undeclared identifier [^ ]*noinline"
  PROPOSE _quirk_noinline_macro_propose
)
cuda_quirks_affects(compiler clang cuda ..13.0)
cuda_quirks_reproducer(probe.cu FAILS_WITH "undeclared identifier 'noinline'")
# Where clang has the keyword, the macro can simply go. Elsewhere it is needed, and is only hidden
# while the standard headers that use the attribute are read.
cuda_quirks_fix(
  WHEN clang 15..
  FORCE_INCLUDE undefine.h
  SAYS "removed the macro; clang's keyword keeps its meaning"
)
include("${CMAKE_CURRENT_LIST_DIR}/wrappers.cmake")
