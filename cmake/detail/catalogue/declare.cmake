# The commands of a quirk.cmake. docs/adding-a-quirk.md is their reference.
# A quirk is stored as the record "quirk/<id>", with each keyword as a field.

# Stores the <words> of <command> as fields of the quirk that is being loaded. A keyword without
# values is stored as TRUE, and one that is repeated has all its values.
function(_cuda_quirks_store_words command grammar words)
  _cuda_quirks_get(id loading)
  if(id STREQUAL "" OR words MATCHES "]===]")
    _cuda_quirks_fail(
      "${command} belongs in the quirk.cmake of a folder on CUDA_QUIRKS_PATH, and takes no ]===]."
    )
  endif()
  _cuda_quirks_split_clauses(lines "${id}: ${command}" "${grammar}" "${words}")
  # One call of set_property for each line. Bracket arguments keep its text as it is.
  string(ASCII 1 gap)
  string(REGEX REPLACE "(^|;)(BLOCKING|HOST)(;|$)" "\\1\\2${gap}TRUE\\3" code "${lines}")
  set(call "]===])\nset_property(GLOBAL APPEND PROPERTY cuda_quirks:quirk/${id}:")
  string(REGEX REPLACE ";([A-Z_]+)${gap}" "${call}\\1 [===[\n" code ";${code}")
  string(REPLACE "${gap}" ";" code "${code}")
  cmake_language(EVAL CODE "set(code [===[${code}]===])")
  string(
    ASCII 91 28 45 31 93
    shields
  )
  if(words MATCHES "${shields}")
    foreach(
      keyword
      IN
      ITEMS SUMMARY REMEDY WHERE INSPECTION FAILS_WITH GIVEN LINKING MAY_LINK CONTAINING
    )
      _cuda_quirks_get(text quirk/${id}:${keyword})
      _cuda_quirks_unshield(text "${text}")
      _cuda_quirks_set(quirk/${id}:${keyword} "${text}")
    endforeach()
  endif()
endfunction()

# Sets <out> to the grammar of cuda_quirks_define, and <out>_reproducer to that of
# cuda_quirks_reproducer.
function(_cuda_quirks_declaration_grammars out)
  set(one "API|KIND|STAGE|SUMMARY|REMEDY|WHERE|UNLESS|ENABLED_WITH|STANDS_IN_FOR")
  set(${out} "BLOCKING;${one}|GATE|SELECT|PROPOSE;AHEAD;-;AFTER|SIGNATURES|SILENT;-" PARENT_SCOPE)
  set(one "FAILS_WITH|INSPECTION|STEP|CONTAINING|CLUES|CONFIRM|GIVEN|LINKING|MAY_LINK")
  set(many "FILES|OPTIONS|LIBRARIES|EXAMPLE|LANGUAGES|INCLUDING|READS")
  set(${out}_reproducer "HOST;${one};VARIANT;-;${many};-" PARENT_SCOPE)
endfunction()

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

# Sets <out> to the proposals of the cuda_quirks_fix calls of <id>, and <out>_patch to their PATCH
# action, if any. They are read when they are first needed.
function(_cuda_quirks_declared_fixes out id)
  _cuda_quirks_first_time(first fixes:${id})
  if(first)
    _cuda_quirks_get(calls quirk/${id}:fix_words)
    _cuda_quirks_proposal_grammar(grammar)
    foreach(words IN LISTS calls)
      string(ASCII 3 semicolon)
      string(REPLACE "${semicolon}" ";" words "${words}")
      _cuda_quirks_clauses(clauses "${id}: cuda_quirks_fix" "${grammar}" "${words}")
      _cuda_quirks_proposal(proposal "${id}: cuda_quirks_fix" ${id} "${clauses}")
      _cuda_quirks_append(quirk/${id}:proposals ${proposal})
    endforeach()
  endif()
  _cuda_quirks_fields(quirk/${id} proposals patch)
  set(${out} "${proposals}" PARENT_SCOPE)
  set(${out}_patch "${patch}" PARENT_SCOPE)
endfunction()

# Sets <out> to the facts that differ between the members of a group, which a quirk must declare.
function(_cuda_quirks_trait_names out)
  set(architectures "architectures;cmake_suffixes;cmake_native;needs_architectures")
  set(${out} "${architectures};dialect;dialect_asked;type;languages;applied" PARENT_SCOPE)
endfunction()

# Sets <out> to the proposal that <clauses> make for the quirk <id>: a fix that is not realised yet.
function(_cuda_quirks_proposal out where id clauses)
  foreach(
    name
    IN
    ITEMS actions SAYS WARNS WHEN FOR PROOF EXCERPT NO_FIX UNMARKED
  )
    set(${name} "")
  endforeach()
  foreach(clause IN LISTS clauses)
    _cuda_quirks_fields(${clause} keyword values)
    if(keyword MATCHES "^(INCLUDE_.*|FORCE_INCLUDE|SOURCES|PROOF)$")
      _cuda_quirks_check_files("${where}" ${id} "${values}")
    endif()
    if(keyword MATCHES "^(EXCERPT|NO_FIX|UNMARKED)$")
      set(${keyword} TRUE)
    elseif(keyword MATCHES "^(SAYS|WARNS|WHEN|FOR|PROOF)$")
      list(APPEND ${keyword} "${values}")
    else()
      list(APPEND actions ${clause})
    endif()
    if(keyword STREQUAL "PATCH")
      set(FOR "C;CXX;CUDA")
      _cuda_quirks_set(quirk/${id}:patch ${clause})
    endif()
  endforeach()
  if(SAYS STREQUAL "")
    _cuda_quirks_fail("${where} lacks SAYS, the text that tells the user what was done.")
  elseif(NOT WHEN STREQUAL "")
    _cuda_quirks_check_conditions("${where}" "${WHEN}")
  endif()
  _cuda_quirks_check_values("${where} is FOR" "${FOR}" "CUDA;CXX;C")
  _cuda_quirks_unshield(says "${SAYS}")
  _cuda_quirks_record(
    proposal
    actions "${actions}" says "${says}" warns "${WARNS}" when "${WHEN}" languages "${FOR}"
    proof "${PROOF}" excerpt "${EXCERPT}" refusal "${NO_FIX}" unmarked "${UNMARKED}"
  )
  set(${out} ${proposal} PARENT_SCOPE)
endfunction()
