cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  AFTER cccl-cxx17
  SUMMARY "Thrust and CUB bring NVTX against a project's own, or fmt uses _BitInt, which nvcc lacks"
  WHERE "for NVTX from 12.6 on, and for fmt with clang as nvcc's host compiler"
  REMEDY "Define CCCL_DISABLE_NVTX, or FMT_USE_BITINT=0."
  SIGNATURES
    "nvtx: error: macro [^ ]*nvtx[A-Za-z]+[^ ]* (passed|requires)"
    "NVTX: Trying to #include NVTX version"
    "_BitInt: identifier ._BitInt. is undefined"
  PROPOSE _quirk_header_clashes_propose
)
cuda_quirks_affects(toolkit ..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH
    "nvtx3/[^ \n]*[0-9)]: error|error[^\n]*(nvtx[A-Z][^\n]*(already|redefin|conflict)|NVTX version|\
_BitInt|macro .nvtx)"
  STEP preprocess
  OPTIONS -std=c++17 -I@toolkit_dir@/cccl
  LANGUAGES CUDA CXX
  CONFIRM compile
)

# Each library has a switch for it. Before CUDA 12.9 the only one for NVTX is NVTX's own, which
# would silence a project that does call it.
function(_quirk_header_clashes_propose case)
  cuda_quirks_fact(${case} evidence)
  set(macros "")
  if(evidence MATCHES "error[^\n]*_BitInt")
    set(macros FMT_USE_BITINT=0)
  endif()
  set(alternatives -)
  if(evidence MATCHES "nvtx|NVTX" OR macros STREQUAL "")
    set(alternatives CCCL_DISABLE_NVTX)
    if(NOT evidence MATCHES "nvToolsExt[A-Za-z]*\\.h |NVTX version")
      list(APPEND alternatives NVTX_DISABLE)
    endif()
  endif()
  foreach(macro IN LISTS alternatives)
    set(all ${macros} ${macro})
    list(REMOVE_ITEM all -)
    list(JOIN all " and " text)
    cuda_quirks_answer(${case} DEFINE ${all} SAYS "defined ${text} for @members@")
  endforeach()
endfunction()
