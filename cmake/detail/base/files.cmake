# Reading and writing files, whatever their names hold.

# Sets <out> to a glob pattern that matches only <path>.
function(_cuda_quirks_glob_literal out path)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${path}")
  set(${out} "${literal}" PARENT_SCOPE)
endfunction()

# Sets <out> to the paths that match <pattern>, relative to <folder>. RECURSE may follow.
function(_cuda_quirks_glob out folder pattern)
  _cuda_quirks_glob_literal(literal "${folder}")
  if(ARGC EQUAL 4)
    file(GLOB_RECURSE found FOLLOW_SYMLINKS RELATIVE "${folder}" "${literal}/${pattern}")
  else()
    file(GLOB found RELATIVE "${folder}" "${literal}/${pattern}")
  endif()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Writes exactly <bytes> to <path>. On Windows, file(WRITE) turns each LF into CRLF.
function(_cuda_quirks_write_bytes path bytes)
  string(FIND "${bytes}" "\n" last REVERSE)
  if(NOT CMAKE_HOST_WIN32 OR last EQUAL -1)
    file(WRITE "${path}" "${bytes}")
    return()
  endif()
  # This command leaves a value as it is, and ends it with the line feed that was taken off.
  string(SUBSTRING "${bytes}" 0 ${last} lines)
  file(CONFIGURE OUTPUT "${path}" CONTENT "@lines@" @ONLY NEWLINE_STYLE LF)
  math(EXPR last "${last} + 1")
  string(SUBSTRING "${bytes}" ${last} -1 rest)
  file(APPEND "${path}" "${rest}")
endfunction()

# Replaces <path> in one step, and keeps its time stamp when the content is the same.
function(_cuda_quirks_write path content)
  if(EXISTS "${path}")
    file(MD5 "${path}" old)
    string(MD5 new "${content}")
    if(old STREQUAL new)
      return()
    endif()
  endif()
  _cuda_quirks_write_bytes("${path}.new" "${content}")
  file(RENAME "${path}.new" "${path}")
endfunction()

# Sets <out> to the content of a header, with LF line ends.
function(_cuda_quirks_read_header out path)
  file(SIZE "${path}" size)
  if(size GREATER 16000000)
    _cuda_quirks_fail("${path} has ${size} bytes. Headers above 16 MB are not patched.")
  endif()
  file(READ "${path}" text)
  string(REPLACE "\r\n" "\n" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the size and time of those of <paths> that exist. A folder's time changes when an
# entry appears in it. The build tree and the folders around it change all the time, and are left
# out.
function(_cuda_quirks_stamp out paths)
  set(stamp "")
  foreach(path IN LISTS paths)
    set(size "")
    if(IS_DIRECTORY "${path}")
      cmake_path(IS_PREFIX path "${CMAKE_BINARY_DIR}" around)
      cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${path}" inside)
      if(around OR inside)
        continue()
      endif()
    elseif(EXISTS "${path}")
      file(SIZE "${path}" size)
    else()
      continue()
    endif()
    get_filename_component(path "${path}" REALPATH)
    file(TIMESTAMP "${path}" time "%s" UTC)
    string(APPEND stamp "${path} ${time} ${size}\n")
  endforeach()
  set(${out} "${stamp}" PARENT_SCOPE)
endfunction()

# Sets <out> to the first of <folders> that holds <name>, or to nothing.
function(_cuda_quirks_first_holder out folders name)
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}/${name}")
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# Sets <out> to "<hash of its content> <path>" for each of <files>. The hash of a missing one is 0.
function(_cuda_quirks_digests out files)
  set(digests "")
  foreach(path IN LISTS files)
    set(digest 0)
    if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      file(SHA1 "${path}" digest)
    endif()
    list(APPEND digests "${digest} ${path}")
  endforeach()
  set(${out} "${digests}" PARENT_SCOPE)
endfunction()

# Sets <out> to a hash of the contents of <files>.
function(_cuda_quirks_hash_files out files)
  _cuda_quirks_digests(digests "${files}")
  list(TRANSFORM digests REPLACE " .*" "")
  string(SHA1 hash "${digests}")
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

# Writes <text> as a script at <path>, which anyone may run.
function(_cuda_quirks_write_script path text)
  _cuda_quirks_write("${path}" "${text}")
  set(others GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  file(CHMOD "${path}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE ${others})
endfunction()

# Sets <out> to the folders of PATH, but for those of our shims.
function(_cuda_quirks_path_folders out)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST folders NORMALIZE)
  list(FILTER folders INCLUDE REGEX "^([A-Za-z]:)?/")
  list(TRANSFORM folders REPLACE "(.)/$" "\\1")
  foreach(folder IN LISTS folders)
    if(IS_SYMLINK "${folder}/.real/.state")
      list(REMOVE_ITEM folders "${folder}")
    endif()
  endforeach()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()
