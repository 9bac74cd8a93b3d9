# The commands of a quirk.cmake. docs/adding-a-quirk.md is their reference.
# A quirk is stored as the record "quirk/<id>", with each keyword as a field.

# Stores the <words> of <command> as fields of the quirk that is being loaded, and sets <out> to its
# id. A keyword without values is stored as TRUE, and one that is repeated has all its values.
function(_cuda_quirks_store_words out command grammar words)
  _cuda_quirks_get(id loading)
  if(id STREQUAL "" OR words MATCHES "]===]")
    _cuda_quirks_fail(
      "${command} belongs in the quirk.cmake of a folder on CUDA_QUIRKS_PATH, and takes no ]===]."
    )
  endif()
  set(${out} ${id} PARENT_SCOPE)
  set(many "${grammar}")
  list(POP_FRONT many flag one)
  foreach(kind IN ITEMS flag one many)
    string(REGEX MATCHALL "[A-Z_]+" keywords "${${kind}}")
    set_property(GLOBAL PROPERTY cuda_quirks:${command}:${kind} ${keywords})
  endforeach()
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

# As _cuda_quirks_store_words, for the calling <command>, and returns from that. Every configure
# reads the whole catalogue, so one that ships with the package is read unchecked there; a unit test
# shows that it comes to the same. The first call goes the long way, and leaves the keywords.
macro(_cuda_quirks_store_briefly command)
  get_cmake_property(_cuda_quirks_id cuda_quirks:brief)
  get_cmake_property(_cuda_quirks_one cuda_quirks:${command}:one)
  if(_cuda_quirks_id AND _cuda_quirks_one)
    get_cmake_property(_cuda_quirks_flag cuda_quirks:${command}:flag)
    get_cmake_property(_cuda_quirks_many cuda_quirks:${command}:many)
    cmake_parse_arguments(
      PARSE_ARGV 0
      _cuda_quirks
      "${_cuda_quirks_flag}"
      "${_cuda_quirks_one}"
      "${_cuda_quirks_many}"
    )
    set(_cuda_quirks_FILES "${_cuda_quirks_UNPARSED_ARGUMENTS}")
    # A regex with a semicolon has to be shielded to stay one item of its list.
    if(NOT "${_cuda_quirks_SILENT}${_cuda_quirks_INCLUDING}" MATCHES "\\\\;")
      foreach(key IN LISTS _cuda_quirks_flag _cuda_quirks_one _cuda_quirks_many)
        set_property(
          GLOBAL
          PROPERTY cuda_quirks:quirk/${_cuda_quirks_id}:${key} "${_cuda_quirks_${key}}"
        )
      endforeach()
      return()
    endif()
  endif()
endmacro()

# Declares the quirk of this folder.
function(cuda_quirks_define)
  # gersemi: ignore
  _cuda_quirks_store_briefly(cuda_quirks_define)
  _cuda_quirks_words(words ${ARGC})
  if(words MATCHES "(^|;)API;([^;]+)" AND NOT CMAKE_MATCH_2 STREQUAL "1")
    _cuda_quirks_get(id loading)
    _cuda_quirks_fail(
      "${id}: cuda_quirks_define asks for API '${CMAKE_MATCH_2}'. This CudaQuirks has API 1."
    )
  endif()
  set(one "API|KIND|STAGE|SUMMARY|REMEDY|WHERE|UNLESS|ENABLED_WITH|STANDS_IN_FOR")
  string(APPEND one "|GATE|SELECT|PROPOSE")
  _cuda_quirks_store_words(
    id
    cuda_quirks_define
    "BLOCKING;${one};AHEAD;-;AFTER|SIGNATURES|SILENT;-"
    "${words}"
  )
endfunction()

# Adds a set of conditions, all of which hold for toolchains that have the defect.
function(cuda_quirks_affects)
  # gersemi: ignore
  get_cmake_property(id cuda_quirks:loading)
  string(REPLACE ";" " " conditions "${ARGN}")
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:quirk/${id}:alternatives "${conditions}")
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:conditions ${ARGN})
endfunction()

# Declares how the defect is shown, and who has it.
function(cuda_quirks_reproducer)
  # gersemi: ignore
  _cuda_quirks_store_briefly(cuda_quirks_reproducer)
  _cuda_quirks_words(words ${ARGC})
  set(one "FAILS_WITH|INSPECTION|STEP|CONTAINING|CLUES|CONFIRM|GIVEN|LINKING|MAY_LINK")
  set(many "FILES|OPTIONS|LIBRARIES|EXAMPLE|LANGUAGES|INCLUDING|READS")
  _cuda_quirks_store_words(
    id
    cuda_quirks_reproducer
    "HOST;${one};VARIANT;-;${many};-"
    "FILES;${words}"
  )
endfunction()

# Adds a fix to try. The first that is proved is applied.
function(cuda_quirks_fix)
  # gersemi: ignore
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
