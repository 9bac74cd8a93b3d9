cuda_quirks_define(
  API 1
  KIND automatic
  STAGE link
  SUMMARY "CMake links C++ objects with the older libraries of nvcc's host compiler"
  WHERE "a host compiler older than the C++ compiler"
  REMEDY "Use one compiler for C++ and as nvcc's host."
  SIGNATURES
    "reference: undefined reference to [^ ]*(__cxa_call_terminate|std::.*_M_replace_cold)"
    "@GLIBC_2: libstdc[+][+][.]so[.0-9]*: undefined reference to [^ ]*@GLIBC_2"
  GATE _quirk_mixed_gcc_link_gate
  SELECT _quirk_mixed_gcc_link_select
  PROPOSE _quirk_mixed_gcc_link_propose
)
cuda_quirks_affects(compiler nvcc)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH "undefined (reference|symbol)|cannot find [^\n]*/lib"
  STEP link
  HOST
  OPTIONS -O1
  LIBRARIES -L@host_library_dirs@ -pthread
  LANGUAGES any
  READS type languages
  MAY_LINK "^cuda:"
)

# It takes two compilers: one that was picked for nvcc, or a GCC older than that of C++.
function(_quirk_mixed_gcc_link_gate case)
  cuda_quirks_fact(${case} gcc cxx_gcc cxx_language picked_host host_library_dirs)
  if(
    NOT cxx_language STREQUAL "CXX"
    OR host_library_dirs STREQUAL ""
    OR (picked_host STREQUAL "" AND (gcc STREQUAL "" OR NOT cxx_gcc VERSION_GREATER gcc))
  )
    cuda_quirks_answer(
      ${case}
      AFFECTED no
      INSPECTED
      SAYS "no C++ code is linked with an older compiler's libraries"
    )
  endif()
endfunction()

# A program of C++ and CUDA has it if the reproducer fails with the host compiler's folders. With a
# host compiler that was picked for it, no build worked before, so every link is repaired.
function(_quirk_mixed_gcc_link_select case)
  cuda_quirks_fact(${case} picked_host languages type links subject)
  if(subject STREQUAL "example")
  elseif(
    NOT picked_host STREQUAL ""
    AND "${subject} ${type}" MATCHES "^target (EXECUTABLE|SHARED|MODULE)"
  )
    cuda_quirks_answer(${case} INSPECTED)
  elseif(
    NOT type STREQUAL "EXECUTABLE"
    OR NOT "CXX" IN_LIST languages
    OR (links STREQUAL "" AND NOT "CUDA" IN_LIST languages)
  )
    cuda_quirks_answer(${case} AFFECTED unused)
  endif()
endfunction()

# Leaves only the toolkit's folders, and has the newer compiler link what only CUDA would.
function(_quirk_mixed_gcc_link_propose case)
  cuda_quirks_fact(${case} gcc cxx_gcc picked_host toolkit_library_dirs)
  cuda_quirks_answer(
    ${case}
    VARIABLE CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "${toolkit_library_dirs}"
  )
  if(NOT picked_host STREQUAL "" AND cxx_gcc VERSION_GREATER "${gcc}")
    cuda_quirks_answer(${case} VARIABLE link_launcher @cxx_path@)
  endif()
  cuda_quirks_answer(
    ${case}
    UNMARKED
    SAYS "the libraries of the C++ compiler, not of @host@, are linked into @members@"
  )
endfunction()
