# Finds files in a source tree, behind links too, whatever its folders are called.

# Sets <out> to every file and link below <folder>, each shielded and relative to it.
function(_cuda_quirks_files_below out folder)
  if(folder MATCHES "\\\\$")
    # CMake takes that backslash for a separator, and does not enter the folder.
    _cuda_quirks_get(scratch work_dir)
    file(CREATE_LINK "${folder}/." "${scratch}/entrance" SYMBOLIC)
    set(folder "${scratch}/entrance")
  endif()
  _cuda_quirks_glob_literal(literal "${folder}")
  file(GLOB_RECURSE text "${literal}/*")
  # A name may hold a semicolon, so only the folder in front tells where the next path starts.
  string(ASCII 27 between)
  string(ASCII 31 backslash)
  string(REGEX REPLACE "/$" "" folder "${folder}")
  string(REPLACE ";${folder}/" "${between}" text ";${text}")
  string(REPLACE "\\${between}" "${backslash}${between}" text "${text}")
  # The brackets in front are never closed, which has all others shielded.
  _cuda_quirks_shield(text "[[${text}")
  string(REPLACE "${between}" ";" names "${text}")
  list(POP_FRONT names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Sets <out> to the path <path> without links. CMake's own commands turn a backslash into a slash.
function(_cuda_quirks_resolve out path)
  get_filename_component(real "${path}" REALPATH)
  if(NOT EXISTS "${real}" AND CMAKE_HOST_UNIX)
    set(real "${path}")
    execute_process(COMMAND readlink -f -- "${path}" OUTPUT_VARIABLE line ERROR_QUIET)
    if(line MATCHES "^(.+)\n$")
      set(real "${CMAKE_MATCH_1}")
    endif()
  endif()
  set(${out} "${real}" PARENT_SCOPE)
endfunction()

# Sets <out> to the shielded paths, relative to <tree>, of the files that match <regex>. Each linked
# folder is searched once. One that holds the tree itself is a loop, and is not followed.
function(_cuda_quirks_search_tree out tree regex)
  _cuda_quirks_resolve(top "${tree}")
  string(
    ASCII 91 28 45 31 93
    shields
  )
  set(found "")
  set(pending ./)
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending shielded)
    string(SUBSTRING "${shielded}" 2 -1 shielded)
    _cuda_quirks_unshield(prefix "${shielded}")
    _cuda_quirks_resolve(folder "${tree}/${prefix}.")
    _cuda_quirks_first_time(first "searched:${folder}")
    string(REPLACE "//" / holder "${folder}/")
    string(FIND "${top}" "${holder}" around)
    if(NOT first OR (around EQUAL 0 AND NOT prefix STREQUAL ""))
      continue()
    endif()
    _cuda_quirks_files_below(names "${folder}")
    foreach(name IN LISTS names)
      set(plain "${name}")
      if(name MATCHES "${shields}")
        _cuda_quirks_unshield(plain "${name}")
      endif()
      if(IS_DIRECTORY "${folder}/${plain}/.")
        list(APPEND pending "./${shielded}${name}/")
      elseif("/${name}" MATCHES "${regex}")
        list(APPEND found "${shielded}${name}")
      endif()
    endforeach()
  endwhile()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()
