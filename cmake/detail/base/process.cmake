# Runs programs, and keeps a log of them in probes.log.

# Adds an entry to the log, which each configure starts afresh.
function(_cuda_quirks_log title command result output)
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_first_time(first log)
  if(first)
    file(WRITE "${work_dir}/probes.log" "")
  endif()
  _cuda_quirks_shell_join(line "${command}")
  file(APPEND "${work_dir}/probes.log" "== ${title}\n$ ${line}\n${output}\nexit: ${result}\n\n")
endfunction()

# Sets <out> to <command>, limited to <seconds> of processor time and <megabytes> of data in each
# process that it starts. A lower limit of the user's stays. Windows has no such limits.
function(_cuda_quirks_capped out command seconds megabytes)
  if(CMAKE_HOST_UNIX)
    math(EXPR kilobytes "${megabytes} * 1024")
    set(limits "{ ulimit -c 0\nulimit -d ${kilobytes}\nulimit -t ${seconds}\n} 2>/dev/null")
    list(PREPEND command /bin/sh -c "${limits}\nexec \"$@\"" sh)
  endif()
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# Sets <out> to what a program printed as <text>, without colours and carriage returns.
function(_cuda_quirks_colourless out text)
  string(ASCII 27 escape)
  string(REGEX REPLACE "${escape}\\[[0-9;]*[mK]" "" text "${text}")
  string(REPLACE "\r" "" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Runs the list <command> in <folder> with untranslated messages, for at most <seconds>. Sets <out>
# to its exit status or to why it has none, and <out>_output to what it printed. More commands may
# follow, each after COMMAND, to run at the same time: <out> is then 0 only if all succeed.
function(_cuda_quirks_execute out folder seconds command)
  # Only the last one's standard output is kept.
  list(APPEND ARGN COMMAND)
  _cuda_quirks_cmake_arguments(others "${ARGN}")
  _cuda_quirks_cmake_arguments(code "${command}")
  set(saved "$ENV{LC_ALL}")
  set(ENV{LC_ALL} C)
  cmake_language(
    EVAL CODE
      "execute_process(${others} ${code} WORKING_DIRECTORY \"\${folder}\" TIMEOUT ${seconds}
        RESULTS_VARIABLE results OUTPUT_VARIABLE output ERROR_VARIABLE error)"
  )
  set(ENV{LC_ALL} "${saved}")
  list(REMOVE_ITEM results 0)
  list(APPEND results 0)
  list(GET results 0 result)
  _cuda_quirks_colourless(output "${error}${output}")
  set(${out} "${result}" PARENT_SCOPE)
  set(${out}_output "${output}" PARENT_SCOPE)
endfunction()
