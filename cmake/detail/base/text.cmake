# Quoting, and phrases for messages. Paths, flags and compiler output stay data.

# Stops the configure.
function(_cuda_quirks_fail text)
  message(FATAL_ERROR "CudaQuirks: ${text}")
endfunction()

# Sets <out> to <text> in a form that is one item of a list, whatever it holds. Control characters
# stand for what would split the item or glue it to the next. Most text is left as it is.
function(_cuda_quirks_shield out text)
  if(text MATCHES "[][;]|\\\\$")
    string(ASCII 28 semicolon)
    string(ASCII 29 opening)
    string(ASCII 30 closing)
    string(ASCII 31 backslash)
    string(REPLACE ";" "${semicolon}" text "${text}")
    string(REGEX REPLACE "\\\\$" "${backslash}" text "${text}")
    if(NOT text MATCHES "^[^][]*(\\[[^][]*\\][^][]*)*$")
      string(REPLACE "[" "${opening}" text "${text}")
      string(REPLACE "]" "${closing}" text "${text}")
    endif()
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the text that was shielded as <text>.
function(_cuda_quirks_unshield out text)
  string(
    ASCII 91 28 45 31 93
    shields
  )
  if(text MATCHES "${shields}")
    string(ASCII 28 semicolon)
    string(ASCII 29 opening)
    string(ASCII 30 closing)
    string(ASCII 31 backslash)
    string(REPLACE "${semicolon}" ";" text "${text}")
    string(REPLACE "${opening}" "[" text "${text}")
    string(REPLACE "${closing}" "]" text "${text}")
    string(REPLACE "${backslash}" "\\" text "${text}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the list <words> as one POSIX shell command line.
function(_cuda_quirks_shell_join out words)
  set(line "")
  foreach(word IN LISTS words)
    if(NOT word MATCHES "^[-A-Za-z0-9_./=+,:@%]+$")
      _cuda_quirks_unshield(word "${word}")
      string(REGEX REPLACE "([\"\\\\$`])" "\\\\\\1" word "${word}")
      set(word "\"${word}\"")
    endif()
    string(APPEND line " ${word}")
  endforeach()
  string(STRIP "${line}" line)
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# Sets <out> to <text> as a quoted CMake argument.
function(_cuda_quirks_cmake_string out text)
  string(REGEX REPLACE "([\"\\\\$])" "\\\\\\1" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# Sets <out> to the list <words> as CMake arguments, each after a space.
function(_cuda_quirks_cmake_arguments out words)
  set(code "")
  foreach(word IN LISTS words)
    if(NOT word MATCHES "^[-A-Za-z0-9_./=+,:]+$")
      _cuda_quirks_unshield(word "${word}")
      _cuda_quirks_cmake_string(word "${word}")
    endif()
    string(APPEND code " ${word}")
  endforeach()
  set(${out} "${code}" PARENT_SCOPE)
endfunction()

# Sets <out> to a regex that matches only <text>.
function(_cuda_quirks_regex_literal out text)
  string(REGEX REPLACE "([][+.*?^$()|\\\\])" "\\\\\\1" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to a short hash of <text>, for the name of a file.
function(_cuda_quirks_short_hash out text)
  string(SHA1 hash "${text}")
  string(SUBSTRING "${hash}" 0 8 hash)
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

# Sets <out> to the first line of compiler <output> that looks like an error.
function(_cuda_quirks_first_error out output)
  string(
    REGEX MATCH "[^\n]*([ #]error[: ]|fatal|undefined|cannot find|No such file)[^\n]*"
    line
    " ${output}"
  )
  if(line STREQUAL "" AND output MATCHES "[^\n]+")
    set(line "${CMAKE_MATCH_0}")
  endif()
  string(STRIP "${line}" line)
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# Sets <out> to the first few distinct <items>, for a message.
function(_cuda_quirks_some out items)
  list(REMOVE_DUPLICATES items)
  list(LENGTH items count)
  if(count GREATER 4)
    list(SUBLIST items 0 4 items)
  endif()
  list(JOIN items ", " text)
  if(count GREATER 4)
    math(EXPR count "${count} - 4")
    string(APPEND text " and ${count} more")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Stops the configure for what the user must change, without the calls that led here. CMake prints
# those for any message but one from the top of a directory, or a deferred one. Once the project has
# ended only the latter is possible, and this call returns.
function(_cuda_quirks_stop text)
  _cuda_quirks_get(finished finished)
  _cuda_quirks_get(listening listening)
  _cuda_quirks_first_time(first stop)
  _cuda_quirks_cmake_string(quoted "CudaQuirks: ${text}")
  if(NOT listening)
    _cuda_quirks_fail("${text}")
  elseif(NOT finished)
    _cuda_quirks_get(work_dir work_dir)
    file(WRITE "${work_dir}/stop/CMakeLists.txt" "message(FATAL_ERROR ${quoted})\n")
    add_subdirectory("${work_dir}/stop" "${work_dir}/stop/build")
  elseif(first)
    cmake_language(EVAL CODE "cmake_language(DEFER CALL message FATAL_ERROR ${quoted})")
  endif()
endfunction()

# Sets <out> to <text> as one word of a POSIX shell.
function(_cuda_quirks_shell_word out text)
  string(REPLACE "'" "'\\''" text "${text}")
  set(${out} "'${text}'" PARENT_SCOPE)
endfunction()
