# Checks a declaration, so that a misspelt value, fact, file or hook is an error that names it.

# Stops unless each of <values> is among <valid>. <what> says what they were given as.
function(_cuda_quirks_check_values what values valid)
  foreach(value IN LISTS values)
    if(NOT value IN_LIST valid)
      list(JOIN valid ", " valid)
      _cuda_quirks_fail("${what} '${value}'. Valid values: ${valid}.")
    endif()
  endforeach()
endfunction()

# Stops unless each of <names> exists in the folder of the quirk <id>.
function(_cuda_quirks_check_files where id names)
  _cuda_quirks_get(dir quirk/${id}:dir)
  foreach(name IN LISTS names)
    if(NOT EXISTS "${dir}/${name}" AND NOT IS_ABSOLUTE "${name}" AND NOT name MATCHES "^@")
      _cuda_quirks_fail("${where} names '${name}', which is not in ${dir}.")
    endif()
  endforeach()
endfunction()

# Stops unless <conditions> is a list of a fact, its range or value, and so on.
function(_cuda_quirks_check_conditions where conditions)
  _cuda_quirks_get(facts fact_names)
  while(NOT conditions STREQUAL "")
    list(POP_FRONT conditions name)
    _cuda_quirks_check_values("${where} names the fact" "${name}" "${facts}")
    if(conditions STREQUAL "")
      _cuda_quirks_fail("${where} gives no range or value for '${name}'.")
    endif()
    list(POP_FRONT conditions range)
    if(name STREQUAL "compiler")
      _cuda_quirks_check_values("${where} gives the compiler" "${range}" "nvcc;clang")
    elseif(name MATCHES "^(system|language|runnable|layout|processor)$")
    elseif(NOT range MATCHES "^([0-9]+(\\.[0-9]+)*)?(\\.\\.([0-9]+(\\.[0-9]+)*)?)?$")
      _cuda_quirks_fail("${where} gives '${range}' for ${name}. Write a range as 11.4..12.0.")
    endif()
  endwhile()
endfunction()

# Stops unless the quirk <id> is declared in full, and all that it names exists.
function(_cuda_quirks_check_quirk id)
  _cuda_quirks_fields(quirk/${id} API KIND STAGE SUMMARY REMEDY GATE SELECT PROPOSE alternatives)
  set(where "${id}: cuda_quirks_define")
  foreach(
    keyword
    IN
    ITEMS API KIND STAGE SUMMARY REMEDY
  )
    if("${${keyword}}" STREQUAL "")
      _cuda_quirks_fail("${where} lacks ${keyword}. Give API, KIND, STAGE, SUMMARY and REMEDY.")
    endif()
  endforeach()
  if(NOT API STREQUAL "1")
    _cuda_quirks_fail("${where} is called twice. A folder holds one quirk.")
  endif()
  set(kinds "automatic;opt-in;helper;partial;diagnosis")
  _cuda_quirks_check_values("${where} has the KIND" "${KIND}" "${kinds}")
  _cuda_quirks_stages(stages)
  _cuda_quirks_check_values("${where} has the STAGE" "${STAGE}" "${stages}")
  foreach(hook IN LISTS GATE SELECT PROPOSE)
    if(NOT COMMAND "${hook}")
      _cuda_quirks_fail(
        "${id} names the hook '${hook}', and its quirk.cmake defines no such function."
      )
    endif()
  endforeach()
  foreach(conditions IN LISTS alternatives)
    string(REPLACE " " ";" conditions "${conditions}")
    _cuda_quirks_check_conditions("${id}: cuda_quirks_affects" "${conditions}")
  endforeach()

  _cuda_quirks_fields(quirk/${id} FILES FAILS_WITH INSPECTION STEP CONFIRM LANGUAGES READS)
  set(where "${id}: cuda_quirks_reproducer")
  _cuda_quirks_get(signatures quirk/${id}:SIGNATURES)
  if(FILES STREQUAL "" AND KIND STREQUAL "diagnosis" AND NOT signatures STREQUAL "")
    return()
  elseif(FILES STREQUAL "")
    _cuda_quirks_fail(
      "${where} is never called. Give it a file that shows the defect. Only a KIND diagnosis with \
SIGNATURES needs none."
    )
  elseif(FAILS_WITH STREQUAL "" AND INSPECTION STREQUAL "")
    _cuda_quirks_fail("${where} lacks FAILS_WITH, the regex of the expected error.")
  endif()
  _cuda_quirks_check_files("${where}" ${id} "${FILES}")
  _cuda_quirks_get(clues quirk/${id}:CLUES)
  _cuda_quirks_check_files("${where}" ${id} "${clues}")
  _cuda_quirks_trait_names(traits)
  _cuda_quirks_check_values("${where} has the STEP" "${STEP}" "dry-run;preprocess;compile;link;run")
  _cuda_quirks_check_values("${where} has CONFIRM" "${CONFIRM}" "preprocess;compile")
  _cuda_quirks_check_values("${where} has the language" "${LANGUAGES}" "CUDA;CXX;C;any")
  _cuda_quirks_check_values("${where} READS" "${READS}" "${traits}")
  _cuda_quirks_declared_fixes(proposals ${id})
endfunction()
