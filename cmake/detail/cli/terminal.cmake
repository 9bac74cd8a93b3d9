# Arguments, output and exit status for the verbs.

# Sets <out> to a new temporary folder.
function(_cuda_quirks_make_scratch out)
  foreach(base IN ITEMS "$ENV{TMPDIR}" "$ENV{TEMP}" /tmp)
    if(IS_DIRECTORY "${base}")
      string(RANDOM LENGTH 16 name)
      get_filename_component(folder "${base}/cuda-quirks-${name}" ABSOLUTE)
      file(MAKE_DIRECTORY "${folder}")
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  _cuda_quirks_fail("there is no temporary folder. Set TMPDIR.")
endfunction()

# Writes <text> to standard output, which message() cannot do without a prefix.
function(_cuda_quirks_print text)
  _cuda_quirks_get(scratch work_dir)
  file(WRITE "${scratch}/output" "${text}")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${scratch}/output")
endfunction()

# Reports bad arguments or input. The caller returns.
function(_cuda_quirks_refuse text)
  message(NOTICE "cuda-quirks: ${text}")
  _cuda_quirks_set(exit_status 2)
endfunction()

# Sets <out> to <text> with spaces added up to <width>.
function(_cuda_quirks_pad out text width)
  string(LENGTH "${text}" length)
  set(padding " ")
  if(length LESS width)
    math(EXPR length "${width} - ${length}")
    string(REPEAT " " ${length} padding)
  endif()
  set(${out} "${text}${padding}" PARENT_SCOPE)
endfunction()

# Takes the first of the arguments in the variable <name> off it, and sets <out> to its text.
function(_cuda_quirks_take out name)
  set(_cuda_quirks_rest "${${name}}")
  set(text "")
  if(NOT _cuda_quirks_rest STREQUAL "")
    list(POP_FRONT _cuda_quirks_rest text)
    string(SUBSTRING "${text}" 1 -1 text)
    _cuda_quirks_unshield(text "${text}")
  endif()
  set(${name} "${_cuda_quirks_rest}" PARENT_SCOPE)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the program named after <option>, or refuses it.
function(_cuda_quirks_named_program out option name)
  get_filename_component(path "${name}" PROGRAM)
  if(name MATCHES "/" OR (CMAKE_HOST_WIN32 AND name MATCHES "\\\\"))
    cmake_path(ABSOLUTE_PATH name NORMALIZE OUTPUT_VARIABLE path)
    if(CMAKE_HOST_WIN32 AND EXISTS "${path}.exe")
      string(APPEND path .exe)
    endif()
  endif()
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    _cuda_quirks_refuse(
      "${option} is '${name}', which is not a program. Give the path of the compiler."
    )
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Sets <out>_nvcc and <out>_host to the compilers that <arguments> name, and <out> to the rest of
# them.
function(_cuda_quirks_compiler_arguments out arguments)
  set(rest "")
  set(${out}_nvcc "" PARENT_SCOPE)
  set(${out}_host "" PARENT_SCOPE)
  while(NOT arguments STREQUAL "")
    list(GET arguments 0 whole)
    _cuda_quirks_take(option arguments)
    if(option MATCHES "^--(nvcc|host)(-compiler)?=(.*)$")
      set(value "${CMAKE_MATCH_3}")
    elseif(option MATCHES "^--(nvcc|host)(-compiler)?$")
      _cuda_quirks_take(value arguments)
    else()
      list(APPEND rest "${whole}")
      continue()
    endif()
    _cuda_quirks_named_program(path "--${CMAKE_MATCH_1}${CMAKE_MATCH_2}" "${value}")
    set(${out}_${CMAKE_MATCH_1} "${path}" PARENT_SCOPE)
  endwhile()
  set(${out} "${rest}" PARENT_SCOPE)
endfunction()

# Runs <arguments> as a command, where there is no launcher to do that, and ends with its status.
function(_cuda_quirks_run_arguments arguments)
  set(references "")
  while(NOT arguments STREQUAL "")
    _cuda_quirks_take(argument arguments)
    _cuda_quirks_cmake_string(argument "${argument}")
    string(APPEND references " ${argument}")
  endwhile()
  cmake_language(EVAL CODE "execute_process(COMMAND ${references} RESULT_VARIABLE status)")
  _cuda_quirks_set(exit_status "${status}")
endfunction()
