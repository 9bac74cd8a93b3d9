# What the shim runs, in the folder .cuda-quirks of its toolkit:
#   cmake -DQUESTION=<rule or report> -DREQUEST=<folder> -P shim.cmake
cmake_minimum_required(VERSION 3.22...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../../CudaQuirks.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/repaired.cmake")

# Sets <out> to the lines of the file <path> as a list.
function(_cuda_quirks_read_lines out path)
  file(READ "${path}" text)
  string(REGEX MATCHALL "[^\n]*([][;][^\n]*|\\\\\n)" awkward "${text}")
  if(awkward STREQUAL "")
    string(REGEX MATCHALL "[^\n]+" lines "${text}")
  else()
    # Shielded as a whole, so that it splits; then each line as it would be alone.
    string(ASCII 31 backslash)
    string(REPLACE "\\\n" "${backslash}\n" text "${text}")
    _cuda_quirks_shield(text "[[${text}")
    string(SUBSTRING "${text}" 2 -1 text)
    string(REGEX MATCHALL "[^\n]+" shielded "${text}")
    set(lines "")
    foreach(line IN LISTS shielded)
      _cuda_quirks_unshield(line "${line}")
      _cuda_quirks_shield(line "${line}")
      list(APPEND lines "${line}")
    endforeach()
  endif()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

# Writes the rule for the request in <folder>; an empty one for a failure that shows no quirk.
function(_cuda_quirks_answer_rule folder settings machine)
  file(READ "${folder}/failures" failures)
  _cuda_quirks_shown_in(shown "${failures}")
  if(shown STREQUAL "" AND NOT failures STREQUAL "")
    file(WRITE "${folder}/rule" "")
    return()
  endif()
  # The last attempt ran with the fixes of the rule before this one.
  string(ASCII 1 between)
  string(FIND "${between}${failures}" "${between}" position REVERSE)
  string(SUBSTRING "${failures}" ${position} -1 last)
  _cuda_quirks_shown_in(persisting "${last}")
  file(READ "${folder}/tried" tried)
  set(new "${persisting}")
  list(REMOVE_ITEM new ${tried} "")
  list(REMOVE_ITEM persisting ${new} "")
  file(READ "${folder}/compiler" compiler)
  file(READ "${folder}/purpose" purpose)
  _cuda_quirks_read_lines(tokens "${folder}/options")
  _cuda_quirks_pair(options "${tokens}")
  _cuda_quirks_read_lines(sources "${folder}/sources")
  _cuda_quirks_record(
    request
    compiler "${compiler}" purpose "${purpose}" options "${options}" sources "${sources}"
    shown "${shown}" persisting "${persisting}"
  )
  _cuda_quirks_command_rule(rule ${settings} ${machine} ${request})
  file(WRITE "${folder}/rule" "${rule}")
endfunction()

# Writes the report of the session in <folder>.
function(_cuda_quirks_answer_report folder)
  _cuda_quirks_get(state work_dir)
  _cuda_quirks_glob(names "${folder}" "report-*")
  _cuda_quirks_merge_reports(text "${state}/rules" "${names}")
  _cuda_quirks_write("${state}/../report.json" "${text}")
  _cuda_quirks_write("${state}/reported" "${names};")
endfunction()

# Answers QUESTION.
function(_cuda_quirks_answer_shim)
  set(state "${CMAKE_BINARY_DIR}")
  _cuda_quirks_share_work("${state}" "${state}/${REQUEST}/scratch")
  _cuda_quirks_option_names(names)
  foreach(name IN LISTS names)
    unset(ENV{CUDA_QUIRKS_${name}})
  endforeach()
  include("${state}/made.cmake")
  _cuda_quirks_settings(settings)
  if(QUESTION STREQUAL "report")
    _cuda_quirks_answer_report("${state}/${REQUEST}")
  else()
    _cuda_quirks_machine(machine ${settings} "${made_cxx}" "${made_headers}")
    _cuda_quirks_answer_rule("${state}/${REQUEST}" ${settings} ${machine})
  endif()
endfunction()

_cuda_quirks_answer_shim()
