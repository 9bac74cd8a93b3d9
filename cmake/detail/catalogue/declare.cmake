# The commands of a quirk.cmake. docs/adding-a-quirk.md is their reference.
# A quirk is stored as the record "quirk/<id>", with each keyword as a field.

# Declares the quirk of this folder.
function(cuda_quirks_define)
  # gersemi: ignore
  if(_cuda_quirks_hooks_only)
    return()
  endif()
  _cuda_quirks_words(words ${ARGC})
  if(words MATCHES "(^|;)API;([^;]+)" AND NOT CMAKE_MATCH_2 STREQUAL "1")
    _cuda_quirks_get(id loading)
    _cuda_quirks_fail(
      "${id}: cuda_quirks_define asks for API '${CMAKE_MATCH_2}'. This CudaQuirks has API 1."
    )
  endif()
  _cuda_quirks_use(catalogue/load)
  _cuda_quirks_declaration_grammars(grammar)
  _cuda_quirks_store_words(cuda_quirks_define "${grammar}" "${words}")
endfunction()

# Adds a set of conditions, all of which hold for toolchains that have the defect.
function(cuda_quirks_affects)
  # gersemi: ignore
  if(NOT _cuda_quirks_hooks_only)
    _cuda_quirks_get(id loading)
    string(REPLACE ";" " " conditions "${ARGN}")
    _cuda_quirks_append(quirk/${id}:alternatives "${conditions}")
  endif()
endfunction()

# Declares how the defect is shown, and who has it.
function(cuda_quirks_reproducer)
  # gersemi: ignore
  if(_cuda_quirks_hooks_only)
    return()
  endif()
  _cuda_quirks_words(words ${ARGC})
  _cuda_quirks_use(catalogue/load)
  _cuda_quirks_declaration_grammars(grammar)
  _cuda_quirks_store_words(cuda_quirks_reproducer "${grammar_reproducer}" "FILES;${words}")
endfunction()

# Adds a fix to try. The first that is proved is applied.
function(cuda_quirks_fix)
  # gersemi: ignore
  if(_cuda_quirks_hooks_only)
    return()
  endif()
  _cuda_quirks_words(words ${ARGC})
  _cuda_quirks_get(id loading)
  string(ASCII 3 semicolon)
  string(REPLACE ";" "${semicolon}" words "${words}")
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:quirk/${id}:fix_words "${words}")
endfunction()

# Sets <out> to the facts that differ between the members of a group, which a quirk must declare.
function(_cuda_quirks_trait_names out)
  set(architectures "architectures;cmake_suffixes;cmake_native;needs_architectures")
  set(${out} "${architectures};dialect;dialect_asked;type;languages;applied" PARENT_SCOPE)
endfunction()
