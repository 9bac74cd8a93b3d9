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

# Starts <command> in <folder> as the <task>, which needs a POSIX shell. What it prints goes to the
# subfolder "ahead".
function(_cuda_quirks_start_ahead task folder command)
  # An earlier configure that was stopped may have left one that is still running.
  string(TIMESTAMP time "%s%f")
  string(MD5 name "${task} ${time}")
  file(MAKE_DIRECTORY "${folder}/ahead")
  set(script "{ LC_ALL=C \"$@\" >$0.out 2>$0.err\necho $? >$0.end\n} </dev/null >/dev/null 2>&1 &")
  _cuda_quirks_cmake_arguments(code "${command}")
  cmake_language(
    EVAL CODE
      "execute_process(COMMAND /bin/sh -c \"\${script}\" ahead/${name} ${code}
        WORKING_DIRECTORY \"\${folder}\" RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)"
  )
  if(failure STREQUAL "0")
    _cuda_quirks_invocation(invocation "${folder}" "${command}")
    _cuda_quirks_record(ahead invocation ${invocation} path "${folder}/ahead/${name}")
    _cuda_quirks_set(ahead:${task} ${ahead})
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
