# Gives a command a head start, on another core, while CMake goes on. It is only a guess at what
# this configure will need: if it fails, or turns out not to be that, the work is done as usual.

# Sets <out> to a hash of <command> in <folder>, and of the variables that steer a compiler.
function(_cuda_quirks_invocation out folder command)
  set(text "${folder}|${command}")
  foreach(
    name
    IN
    ITEMS
      PATH
      LD_LIBRARY_PATH
      CPATH
      CPLUS_INCLUDE_PATH
      GCC_EXEC_PREFIX
      COMPILER_PATH
      NVCC_CCBIN
      NVCC_PREPEND_FLAGS
      NVCC_APPEND_FLAGS
  )
    string(APPEND text "|$ENV{${name}}")
  endforeach()
  string(MD5 hash "${text}")
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

# Starts tasks in <folder>, one after another, which needs a POSIX shell. The arguments that follow
# are the name of a task, its quoted command, and so on. They print to the subfolder "ahead".
function(_cuda_quirks_start_ahead folder)
  # An earlier configure that was stopped may have left one that is still running.
  string(TIMESTAMP time "%s%f")
  string(MD5 time "${time}")
  file(MAKE_DIRECTORY "${folder}/ahead")
  set(script "")
  set(tasks "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 2 ${last} 2)
    math(EXPR before "${index} - 1")
    set(task ${ARGV${before}})
    set(name ahead/${task}-${time})
    _cuda_quirks_shell_join(line "${ARGV${index}}")
    string(APPEND script "LC_ALL=C ${line} >${name}.out 2>${name}.err\necho $? >${name}.end\n")
    _cuda_quirks_invocation(invocation "${folder}" "${ARGV${index}}")
    _cuda_quirks_record(ahead_${task} invocation ${invocation} path "${folder}/${name}")
    list(APPEND tasks ${task})
  endforeach()
  execute_process(
    COMMAND /bin/sh -c "{ ${script} } </dev/null >/dev/null 2>&1 &"
    WORKING_DIRECTORY "${folder}"
    RESULT_VARIABLE failure
    OUTPUT_QUIET
    ERROR_QUIET
  )
  if(failure STREQUAL "0")
    foreach(task IN LISTS tasks)
      _cuda_quirks_set(ahead:${task} ${ahead_${task}})
    endforeach()
  endif()
endfunction()

# Waits up to <seconds> for <task>, if it was started. If it has succeeded, sets <out> to what it
# printed and <out>_invocation to what it was; or else both to nothing.
function(_cuda_quirks_catch_up out task seconds)
  set(${out} "" PARENT_SCOPE)
  set(${out}_invocation "" PARENT_SCOPE)
  _cuda_quirks_get(ahead ahead:${task})
  if(ahead STREQUAL "")
    return()
  endif()
  _cuda_quirks_set(ahead:${task} "")
  _cuda_quirks_fields(${ahead} invocation path)
  set(status "")
  if(NOT EXISTS "${path}.end")
    set(script "until [ -s \"$0.end\" ]\ndo sleep 0.002\ndone")
    execute_process(
      COMMAND /bin/sh -c "${script}" "${path}"
      TIMEOUT ${seconds}
      OUTPUT_QUIET
      ERROR_QUIET
    )
  endif()
  if(EXISTS "${path}.end")
    file(STRINGS "${path}.end" status)
  endif()
  if(status STREQUAL "0")
    set(${out}_invocation ${invocation} PARENT_SCOPE)
    file(READ "${path}.err" error)
    file(READ "${path}.out" output)
    _cuda_quirks_colourless(output "${error}${output}")
    set(${out} "${output}" PARENT_SCOPE)
  endif()
endfunction()
