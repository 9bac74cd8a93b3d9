cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SUMMARY "nvcc cannot parse some of GCC's intrinsics headers"
  WHERE "in some point releases"
  REMEDY "Use nvcc 12.8 or newer, or keep <immintrin.h> out of CUDA sources."
  SIGNATURES "intrin.h: (amx|avx)[a-z0-9_]*intrin[.]h[(:][0-9:)]+ error"
  PROPOSE _quirk_x86_intrinsics_propose
)
cuda_quirks_affects(compiler nvcc processor x86_64 cuda ..12.2 gcc 11.4..)
cuda_quirks_affects(compiler nvcc processor x86_64 cuda 12.2..12.8 gcc 11.4..12)
cuda_quirks_affects(compiler nvcc processor x86_64 cuda 12.2..12.8 gcc 12.2.1..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "intrin\\.h[(:][0-9:)]+ error" CONFIRM compile)

# Sets <out> to the include guards of the headers <names>.
function(_quirk_x86_intrinsics_guards out case names)
  list(REMOVE_DUPLICATES names)
  set(guards "")
  foreach(name IN LISTS names)
    cuda_quirks_ask(path ${case} HEADER "${name}")
    if(NOT path STREQUAL "")
      file(READ "${path}" text)
      if(text MATCHES "\n#define[ \t]+(_[A-Z0-9_]+_INCLUDED)")
        list(APPEND guards ${CMAKE_MATCH_1})
      endif()
    endif()
  endforeach()
  set(${out} "${guards}" PARENT_SCOPE)
endfunction()

# Sets <out> to the guards of the optional headers that fail in a compiler's <output>.
function(_quirk_x86_intrinsics_failing out case output)
  set(optional "/(amx|avx[a-z0-9_]*(bf16|fp16|neconvert)|avx10)[a-z0-9_-]*intrin\\.h")
  string(REGEX MATCHALL "${optional}[(:][0-9:)]+ error" errors "${output}")
  string(REGEX MATCHALL "[a-z0-9_-]+intrin\\.h" names "${errors}")
  _quirk_x86_intrinsics_guards(guards ${case} "${names}")
  set(${out} "${guards}" PARENT_SCOPE)
endfunction()

# Leaves out exactly the headers that fail. Which they are depends on GCC's point release, and
# on whether libcu++ was read. With neither a probe nor a failure, they are all those seen to fail
# with these major versions.
function(_quirk_x86_intrinsics_propose case)
  cuda_quirks_fact(${case} probing gcc cuda evidence)
  _quirk_x86_intrinsics_failing(guards ${case} "${evidence}")
  if(probing)
    list(TRANSFORM guards PREPEND "DEFINE;" OUTPUT_VARIABLE actions)
    # nvcc stops at 100 errors, and one header's absence can break the next.
    foreach(round RANGE 6)
      cuda_quirks_try(outcome ${case} ${actions})
      _quirk_x86_intrinsics_failing(more ${case} "${outcome_output}")
      if(more STREQUAL "")
        break()
      endif()
      list(APPEND guards ${more})
      set(actions DEFINE ${guards})
    endforeach()
  elseif(guards STREQUAL "")
    set(names amxtileintrin.h)
    if(gcc VERSION_LESS 13)
      list(APPEND names avx512bf16intrin.h avx512bf16vlintrin.h)
    endif()
    if(cuda VERSION_LESS 12.2)
      list(APPEND names avx512fp16intrin.h avx512fp16vlintrin.h)
    endif()
    _quirk_x86_intrinsics_guards(guards ${case} "${names}")
  endif()
  if(NOT guards STREQUAL "")
    list(TRANSFORM guards REPLACE "^_+|INTRIN.*" "" OUTPUT_VARIABLE lost)
    list(JOIN lost ", " lost)
    cuda_quirks_answer(
      ${case}
      DEFINE ${guards}
      SAYS "@members@ does without the ${lost} intrinsics"
    )
  endif()
endfunction()
