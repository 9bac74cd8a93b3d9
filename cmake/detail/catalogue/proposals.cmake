# Reads the fixes that a quirk declares, or that its PROPOSE hook answers with.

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
    if(keyword MATCHES "^(INCLUDE_.*|FORCE_INCLUDE|SOURCES|PROOF|AROUND_CICC)$")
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
