# cuda-quirks explain: matches a build log against the SIGNATURES of every quirk.
#
# A signature is "<word>: <regex>". The log is read in blocks, and the regex is tried only on
# blocks that contain the word, which keeps the time linear and short.
include("${CMAKE_CURRENT_LIST_DIR}/input.cmake")

# Sets <out> to a regular file with the log named <name>, or to nothing after refusing it.
function(_cuda_quirks_open_log out name)
  set(limit 268435456)
  _cuda_quirks_get(scratch work_dir)
  set(${out} "" PARENT_SCOPE)
  set(size 0)
  set(source -)
  if(NOT name STREQUAL "-")
    cmake_path(ABSOLUTE_PATH name OUTPUT_VARIABLE path)
    if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
      _cuda_quirks_refuse(
        "'${name}' is not a readable file. Give the path of a build log, or - for standard input."
      )
      return()
    endif()
    file(SIZE "${path}" size)
    set(source "${path}")
  endif()
  # Pipes have no size, and can be read only once.
  if(size EQUAL 0)
    math(EXPR most "${limit} + 1")
    _cuda_quirks_spool(read "${source}" "${scratch}/log" ${most})
    if(NOT read)
      _cuda_quirks_refuse("'${name}' could not be read. Save the log in a file, and give its path.")
      return()
    endif()
    set(path "${scratch}/log")
    file(SIZE "${path}" size)
  endif()
  if(size GREATER limit)
    _cuda_quirks_refuse(
      "the log is larger than the limit of 256 MB. Pass its end: \
tail -c 100M LOG | cuda-quirks explain"
    )
    return()
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Sets <out> to a copy of <path> without the NUL bytes of UTF-16, which end CMake's strings.
# A CR, alone or not, becomes a line end.
function(_cuda_quirks_narrow_log out path)
  _cuda_quirks_get(scratch work_dir)
  set(${out} "${scratch}/narrow" PARENT_SCOPE)
  set(ENV{LC_ALL} C)
  execute_process(
    COMMAND tr -d "\\000"
    COMMAND tr "\\r" "\\n"
    INPUT_FILE "${path}"
    OUTPUT_FILE "${scratch}/narrow"
    RESULTS_VARIABLE statuses
  )
  if(NOT statuses STREQUAL "0;0")
    # Without tr, as on Windows: slower, and it knows UTF-16 by its byte order mark.
    file(STRINGS "${path}" text NEWLINE_CONSUME)
    string(REGEX REPLACE ";?\\[[0-9\\;]*[mK]" "" text "${text}")
    file(WRITE "${scratch}/narrow" "${text}")
  endif()
endfunction()

# Removes colour codes from the variable named <name>. Logs use few distinct ones, many times.
function(_cuda_quirks_strip_colours name)
  string(ASCII 27 escape)
  set(text "${${name}}")
  foreach(round RANGE 12)
    if(NOT text MATCHES "${escape}\\[[0-9;]*[A-Za-z]")
      break()
    endif()
    string(REPLACE "${CMAKE_MATCH_0}" "" text "${text}")
  endforeach()
  string(REGEX REPLACE "${escape}\\[[0-9;]*[A-Za-z]" "" text "${text}")
  set(${name} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the line, or lines joined, of <text> around <match>.
function(_cuda_quirks_line_around out text match)
  string(FIND "${text}" "${match}" start)
  string(LENGTH "${match}" length)
  math(EXPR end "${start} + ${length}")
  string(SUBSTRING "${text}" ${end} 160 after)
  set(reach 200)
  if(start LESS reach)
    set(reach ${start})
  endif()
  math(EXPR start "${start} - ${reach}")
  string(SUBSTRING "${text}" ${start} ${reach} before)
  string(SUBSTRING "${match}" 0 400 match)
  string(REGEX REPLACE ".*\n" "" before "${before}")
  string(REGEX REPLACE "\n.*" "" after "${after}")
  string(ASCII 1 first_control)
  string(REGEX REPLACE "[${first_control}- ]+" " " line "${before}${match}${after}")
  string(STRIP "${line}" line)
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# Sets word_<n>, regex_<n> and id_<n> in the caller's scope for each signature; <out> lists the n.
function(_cuda_quirks_load_signatures out)
  _cuda_quirks_get(ids ids)
  set(numbers "")
  foreach(id IN LISTS ids)
    _cuda_quirks_fields(quirk/${id} SIGNATURES FAILS_WITH)
    if(SIGNATURES STREQUAL "" AND NOT FAILS_WITH STREQUAL "")
      # The reproducer's own error will do, behind the letters that it starts with if they are sure.
      list(LENGTH numbers number)
      list(APPEND numbers ${number})
      set(word "")
      if(NOT FAILS_WITH MATCHES "\\|" AND FAILS_WITH MATCHES "^([A-Za-z0-9_ ]+)[A-Za-z0-9_ ]")
        set(word "${CMAKE_MATCH_1}")
      endif()
      set(word_${number} "${word}" PARENT_SCOPE)
      set(regex_${number} "${FAILS_WITH}" PARENT_SCOPE)
      set(id_${number} ${id} PARENT_SCOPE)
    endif()
    foreach(signature IN LISTS SIGNATURES)
      list(LENGTH numbers number)
      list(APPEND numbers ${number})
      _cuda_quirks_read_signature(regex "${signature}")
      set(word_${number} "${regex_word}" PARENT_SCOPE)
      set(regex_${number} "${regex}" PARENT_SCOPE)
      set(id_${number} ${id} PARENT_SCOPE)
    endforeach()
  endforeach()
  set(${out} "${numbers}" PARENT_SCOPE)
endfunction()

# cuda-quirks explain [LOG | -]
function(_cuda_quirks_verb_explain arguments)
  if(arguments STREQUAL "")
    set(arguments :-)
  endif()
  _cuda_quirks_take(name arguments)
  if(NOT arguments STREQUAL "")
    _cuda_quirks_take(second arguments)
    _cuda_quirks_refuse("explain was also given '${second}'. It takes one log.")
    return()
  endif()
  _cuda_quirks_open_log(path "${name}")
  if(path STREQUAL "")
    return()
  endif()
  _cuda_quirks_narrow_log(path "${path}")
  _cuda_quirks_load_signatures(numbers)
  file(SIZE "${path}" size)
  set(report "")
  # Blocks overlap, so that no message is cut in two.
  foreach(offset RANGE 0 ${size} 126000)
    file(READ "${path}" block OFFSET ${offset} LIMIT 130000)
    _cuda_quirks_strip_colours(block)
    foreach(number IN LISTS numbers)
      set(id ${id_${number}})
      if(DEFINED named_${id})
        continue()
      endif()
      string(FIND "${block}" "${word_${number}}" position)
      if(position EQUAL -1)
        continue()
      endif()
      if(block MATCHES "${regex_${number}}")
        set(named_${id} TRUE)
        _cuda_quirks_line_around(line "${block}" "${CMAKE_MATCH_0}")
        _cuda_quirks_describe_finding(text ${id} "${line}")
        string(APPEND report "${text}")
      endif()
    endforeach()
  endforeach()
  if(report STREQUAL "")
    set(report "No known quirk shows in this log.\n")
    _cuda_quirks_set(exit_status 1)
  endif()
  _cuda_quirks_print("${report}")
endfunction()

# Sets <out> to the paragraph for the quirk <id>, seen in <line>.
function(_cuda_quirks_describe_finding out id line)
  _cuda_quirks_fields(quirk/${id} SUMMARY REMEDY KIND)
  _cuda_quirks_describe_affected(AFFECTS ${id})
  _cuda_quirks_get(entry_dir entry_dir)
  set(arguments --toolchain "${entry_dir}/CudaQuirksToolchain.cmake")
  if(KIND STREQUAL "opt-in")
    list(APPEND arguments -DCUDA_QUIRKS_ENABLE=${id})
  endif()
  _cuda_quirks_shell_join(arguments "${arguments}")
  set(
    ${out}
    "${id}: ${SUMMARY}\n  Line:    ${line}\n  Affects: ${AFFECTS}\n  Remedy: \
 ${REMEDY}\n  Or try:  cmake ${arguments} ...\n"
    PARENT_SCOPE
  )
endfunction()
