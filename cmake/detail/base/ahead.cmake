# Gives one command a head start, on another core, while CMake goes on. It is only a guess at what
# this configure will run: any other command, or that one in another environment, is run as usual.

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

# Starts <command> in <folder>, which needs a POSIX shell. What it prints goes below that folder.
function(_cuda_quirks_start_ahead folder command)
  # An earlier configure that was stopped may have left one that is still running.
  string(TIMESTAMP time "%s%f")
  string(MD5 name "${time}")
  file(REMOVE_RECURSE "${folder}/ahead")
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
    _cuda_quirks_set(ahead ${ahead})
  endif()
endfunction()

# Waits for the command that was started, if one was. Sets <out> to what it printed, if it has
# succeeded and is <command> in <folder>; or else to nothing.
function(_cuda_quirks_catch_up out folder command)
  set(${out} "" PARENT_SCOPE)
  _cuda_quirks_get(ahead ahead)
  if(ahead STREQUAL "")
    return()
  endif()
  _cuda_quirks_set(ahead "")
  _cuda_quirks_fields(${ahead} invocation path)
  set(status "")
  if(NOT EXISTS "${path}.end")
    set(script "until [ -s \"$0.end\" ]\ndo sleep 0.002\ndone")
    execute_process(COMMAND /bin/sh -c "${script}" "${path}" TIMEOUT 5 OUTPUT_QUIET ERROR_QUIET)
  endif()
  if(EXISTS "${path}.end")
    file(STRINGS "${path}.end" status)
  endif()
  _cuda_quirks_invocation(wanted "${folder}" "${command}")
  if(status STREQUAL "0" AND wanted STREQUAL invocation)
    file(READ "${path}.err" error)
    file(READ "${path}.out" output)
    _cuda_quirks_colourless(output "${error}${output}")
    set(${out} "${output}" PARENT_SCOPE)
  endif()
endfunction()
