# Remembers in the build tree what the text of the scanned files came to, so that a reconfigure
# which reads the same bytes in the same places need not search them again.

# Sets <out> to the list that was remembered for <question> in this state of <survey>, and
# <out>_known to whether there is one.
function(_cuda_quirks_recall out survey question)
  _cuda_quirks_memory_of(path ${survey} "${question}")
  set(${out} "" PARENT_SCOPE)
  set(${out}_known FALSE PARENT_SCOPE)
  if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
    file(READ "${path}" entry LIMIT 8000000)
    if(entry MATCHES "^([0-9a-f]+)\n(.*)$")
      string(MD5 checksum "${path_state} ${CMAKE_MATCH_2}")
      if(checksum STREQUAL CMAKE_MATCH_1)
        set(${out} "${CMAKE_MATCH_2}" PARENT_SCOPE)
        set(${out}_known TRUE PARENT_SCOPE)
      endif()
    endif()
  endif()
endfunction()

# Remembers the list <answer> for <question>, in place of that for an earlier state of <survey>.
function(_cuda_quirks_remember survey question answer)
  _cuda_quirks_memory_of(path ${survey} "${question}")
  string(MD5 checksum "${path_state} ${answer}")
  if(NOT IS_DIRECTORY "${path}")
    file(WRITE "${path}" "${checksum}\n${answer}")
  endif()
endfunction()

# Sets <out> to the file for <question>, and <out>_state to what its answer depends on.
function(_cuda_quirks_memory_of out survey question)
  get_cmake_property(work_dir cuda_quirks:work_dir)
  get_cmake_property(version cuda_quirks:version)
  get_cmake_property(state cuda_quirks:${survey}:state)
  string(MD5 name "${question}")
  set(${out} "${work_dir}/cache/answer-${name}" PARENT_SCOPE)
  set(${out}_state "${version} ${state}" PARENT_SCOPE)
endfunction()
