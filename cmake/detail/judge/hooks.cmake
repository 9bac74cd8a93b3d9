# Calls a quirk's hooks, and gives them their four commands. A hook changes nothing: it reads its
# case, and answers with data.

# Calls the <role> hook of the quirk of <case>, and sets <out> to the clauses of its answers.
function(_cuda_quirks_call_hook out role case)
  get_cmake_property(id cuda_quirks:${case}:quirk)
  get_cmake_property(hook cuda_quirks:quirk/${id}:${role})
  set_property(GLOBAL PROPERTY cuda_quirks:${case}:role ${role})
  set_property(GLOBAL PROPERTY cuda_quirks:${case}:answers "")
  cmake_language(CALL ${hook} ${case})
  get_property(clauses GLOBAL PROPERTY cuda_quirks:${case}:answers)
  set(${out} "${clauses}" PARENT_SCOPE)
endfunction()

# Notes in <case> what its GATE or SELECT hook says of the reproducer. Sets <out> to its word on who
# is affected, where silence means yes; <out>_says to its text; and <out>_looked to whether it
# INSPECTED.
function(_cuda_quirks_consult out role case)
  _cuda_quirks_call_hook(clauses ${role} ${case})
  set(answer yes)
  set(says "")
  set(looked FALSE)
  foreach(clause IN LISTS clauses)
    _cuda_quirks_fields(${clause} keyword values)
    if(keyword STREQUAL "AFFECTED")
      set(answer ${values})
    elseif(keyword STREQUAL "SAYS")
      _cuda_quirks_unshield(says "${values}")
      _cuda_quirks_get(toolchain ${case}:toolchain)
      _cuda_quirks_fill(says ${toolchain} "${says}")
    elseif(keyword STREQUAL "INSPECTED")
      _cuda_quirks_set(${case}:inspected TRUE)
      set(looked TRUE)
    elseif(keyword STREQUAL "UNPROBED")
      _cuda_quirks_set(${case}:trusting TRUE)
    elseif(keyword STREQUAL "OPTIONS")
      _cuda_quirks_pair(values "${values}")
      _cuda_quirks_append(${case}:probe_options "${values}")
    else()
      _cuda_quirks_append(${case}:libraries "${values}")
    endif()
  endforeach()
  if(NOT answer MATCHES "^(yes|certain|no|unused|maybe|noted|untested|unknown)$")
    _cuda_quirks_get(id ${case}:quirk)
    set(valid "yes;certain;no;unused;maybe;noted;untested;unknown")
    _cuda_quirks_check_values("${id}: a hook answers AFFECTED" "${answer}" "${valid}")
  endif()
  set(${out} ${answer} PARENT_SCOPE)
  set(${out}_says "${says}" PARENT_SCOPE)
  set(${out}_looked ${looked} PARENT_SCOPE)
endfunction()

# Sets <out> to the proposals of the PROPOSE hook for <case>. Each ends with its SAYS.
function(_cuda_quirks_hear_proposals out case)
  _cuda_quirks_call_hook(clauses PROPOSE ${case})
  _cuda_quirks_get(id ${case}:quirk)
  set(proposals "")
  set(open "")
  foreach(clause IN LISTS clauses)
    list(APPEND open ${clause})
    _cuda_quirks_get(keyword ${clause}:keyword)
    if(keyword STREQUAL "SAYS")
      _cuda_quirks_proposal(proposal "${id}: cuda_quirks_answer" ${id} "${open}")
      list(APPEND proposals ${proposal})
      set(open "")
    endif()
  endforeach()
  if(NOT open STREQUAL "")
    _cuda_quirks_fail("${id}: the last cuda_quirks_answer of its PROPOSE hook must end with SAYS.")
  endif()
  set(${out} "${proposals}" PARENT_SCOPE)
endfunction()

# Sets <out> to the id of the quirk of <case>, or stops: <command> was given something else.
function(_cuda_quirks_quirk_of out command case)
  get_cmake_property(id "cuda_quirks:${case}:quirk")
  if(id STREQUAL "NOTFOUND")
    _cuda_quirks_fail("${command} was given '${case}' for its case. Pass the hook's argument.")
  endif()
  set(${out} ${id} PARENT_SCOPE)
endfunction()

# For a hook: adds to its answer on <case>.
function(cuda_quirks_answer case)
  # gersemi: ignore
  _cuda_quirks_get(clauses "answer:${ARGN}")
  if(clauses STREQUAL "")
    _cuda_quirks_quirk_of(id cuda_quirks_answer "${case}")
    _cuda_quirks_get(role ${case}:role)
    set(grammar "INSPECTED|UNPROBED;AFFECTED|SAYS;-;-;OPTIONS|LIBRARIES;-")
    if(role STREQUAL "PROPOSE")
      _cuda_quirks_proposal_grammar(grammar)
    endif()
    _cuda_quirks_words(words ${ARGC})
    string(REGEX REPLACE "^[^;]*;(.*)$" "\\1" words "${words}")
    _cuda_quirks_clauses(clauses "${id}: cuda_quirks_answer" "${grammar}" "${words}")
    if(ARGN MATCHES "^AFFECTED;" AND NOT role STREQUAL "PROPOSE")
      _cuda_quirks_set("answer:${ARGN}" "${clauses}")
    endif()
  endif()
  set_property(GLOBAL APPEND PROPERTY "cuda_quirks:${case}:answers" "${clauses}")
endfunction()

# For a hook: sets a variable for each named fact of <case>.
function(cuda_quirks_fact case)
  # gersemi: ignore
  _cuda_quirks_quirk_of(id cuda_quirks_fact "${case}")
  get_cmake_property(toolchain cuda_quirks:${case}:toolchain)
  get_cmake_property(traits cuda_quirks:quirk/${id}:READS)
  set(
    own
    given
    links
    indirect_links
    link_folders
    device_link
    subject
    ${traits}
  )
  foreach(name IN LISTS ARGN)
    if(name IN_LIST own)
      get_property(_cuda_quirks_value GLOBAL PROPERTY cuda_quirks:${case}:${name})
    else()
      get_property(_cuda_quirks_value GLOBAL PROPERTY cuda_quirks:${toolchain}:fact:${name})
    endif()
    if(NOT DEFINED _cuda_quirks_value AND NOT name IN_LIST own)
      _cuda_quirks_first_fact(_cuda_quirks_value ${case} ${name} "${own}")
    endif()
    set(${name} "${_cuda_quirks_value}" PARENT_SCOPE)
  endforeach()
endfunction()

# Sets <out> to the fact <name> of <case>, which nobody has read yet, or stops if there is none of
# that name among those of toolchains and the case's <own>.
function(_cuda_quirks_first_fact out case name own)
  _cuda_quirks_fact_names(facts)
  get_cmake_property(toolchain cuda_quirks:${case}:toolchain)
  if(name IN_LIST facts)
    _cuda_quirks_fact(value ${toolchain} ${name})
  elseif(name STREQUAL "probing")
    _cuda_quirks_probing(value ${case})
  else()
    _cuda_quirks_get(id ${case}:quirk)
    list(REMOVE_ITEM own NOTFOUND)
    set(what "${id}: a hook asks for a fact, or for a trait that its reproducer does not READ:")
    _cuda_quirks_check_values("${what}" ${name} "${facts};${own};probing")
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# For a hook: runs the reproducer of <case> with some actions. Sets <out> to "pass", "defect",
# "later" for the defect of a quirk whose turn has not come, or "other"; and <out>_output.
function(cuda_quirks_try out case)
  # gersemi: ignore
  _cuda_quirks_quirk_of(id cuda_quirks_try "${case}")
  _cuda_quirks_words(words ${ARGC})
  string(REGEX REPLACE "^[^;]*;[^;]*;?(.*)$" "\\1" words "${words}")
  if(words MATCHES "^STEP;([^;]+);?(.*)$")
    set(words "${CMAKE_MATCH_2}")
    _cuda_quirks_fork(case ${case} step ${CMAKE_MATCH_1})
  endif()
  _cuda_quirks_get(toolchain ${case}:toolchain)
  if(NOT words STREQUAL "")
    _cuda_quirks_proposal_grammar(grammar)
    _cuda_quirks_clauses(clauses "${id}: cuda_quirks_try" "${grammar}" "${words};SAYS;a trial")
    _cuda_quirks_proposal(proposal "${id}: cuda_quirks_try" ${id} "${clauses}")
    _cuda_quirks_make_fix(fix ${case} ${proposal})
    _cuda_quirks_amend(toolchain ${toolchain} ${fix})
  endif()
  _cuda_quirks_attempt(outcome ${case} ${toolchain} "")
  set(${out} ${outcome} PARENT_SCOPE)
  set(${out}_output "${outcome_output}" PARENT_SCOPE)
endfunction()

# For a hook: sets <out> to the answer to a <question> about the machine or the project of <case>.
function(cuda_quirks_ask out case question)
  _cuda_quirks_quirk_of(id cuda_quirks_ask "${case}")
  _cuda_quirks_fields(${case} toolchain)
  if(question STREQUAL "ARCHITECTURES")
    if(ARGC EQUAL 4)
      _cuda_quirks_record(toolchain compiler "${ARGV3}" kind nvcc)
    endif()
    _cuda_quirks_known_architectures(answer ${toolchain})
  elseif(question STREQUAL "GPUS")
    _cuda_quirks_visible_gpus(answer ${toolchain})
  elseif(question STREQUAL "HEADER" AND ARGC EQUAL 4)
    _cuda_quirks_locate(folder ${case} "${ARGV3}")
    set(answer "")
    if(NOT folder STREQUAL "")
      set(answer "${folder}/${ARGV3}")
    endif()
  elseif(question STREQUAL "COMPILERS")
    _cuda_quirks_fact(first ${toolchain} cxx_path)
    _cuda_quirks_get(processor ${toolchain}:processor)
    _cuda_quirks_installed_compilers(compilers "${first}" "${processor}")
    _cuda_quirks_collect(answer "${compilers}" path)
    _cuda_quirks_collect(families "${compilers}" family)
    _cuda_quirks_collect(versions "${compilers}" version)
    set(${out}_families "${families}" PARENT_SCOPE)
    set(${out}_versions "${versions}" PARENT_SCOPE)
  elseif(question STREQUAL "TOOLKITS")
    _cuda_quirks_fields(${toolchain} hinted_compilers python)
    _cuda_quirks_rank_toolkits(answer "${hinted_compilers}" "${python}")
    set(${out}_ranks "${answer_ranks}" PARENT_SCOPE)
  elseif(question STREQUAL "NEAR" AND ARGC EQUAL 4)
    _cuda_quirks_nvcc_near(answer "${ARGV3}")
  elseif(question STREQUAL "RELEASE" AND ARGC EQUAL 4)
    _cuda_quirks_release(answer "${ARGV3}")
  elseif(question STREQUAL "LIBRARY" AND ARGC EQUAL 4)
    _cuda_quirks_get(folders ${toolchain}:cxx_library_dirs)
    _cuda_quirks_loadable_library(answer "${ARGV3}" "${folders}")
  elseif(question STREQUAL "LINKED" AND ARGC EQUAL 4)
    _cuda_quirks_inquire(answer ${case} linked "${ARGV3}" "")
  elseif(question STREQUAL "SOURCES" AND ARGC EQUAL 4)
    _cuda_quirks_inquire(answer ${case} sources "${ARGV3}" "")
  elseif(question STREQUAL "FOUND" AND ARGC EQUAL 4)
    _cuda_quirks_inquire(answer ${case} found "${ARGV3}" "")
  elseif(question STREQUAL "INCLUDING" AND ARGC EQUAL 5)
    _cuda_quirks_inquire(answer ${case} including "${ARGV3}" "${ARGV4}")
  else()
    _cuda_quirks_fail(
      "${id}: cuda_quirks_ask does not know '${question};${ARGN}'. Valid questions: ARCHITECTURES, \
GPUS, COMPILERS, TOOLKITS, NEAR <path>, RELEASE <program>, LIBRARY <name>, HEADER <name>, \
LINKED <regex>, SOURCES <language>, FOUND <path>, INCLUDING <language> <regex>."
    )
  endif()
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()

# Sets <out> to what the project of <case> answers to <question> about <first> and <second>.
# The judge reads no target: it asks the reader that came with the group.
function(_cuda_quirks_inquire out case question first second)
  _cuda_quirks_get(group ${case}:group)
  _cuda_quirks_fields(${group} reader survey)
  set(answer "")
  if(NOT reader STREQUAL "")
    cmake_language(
      CALL ${reader}
      answer
      ${survey}
      ${question}
      "${first}"
      "${second}"
    )
  endif()
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()
