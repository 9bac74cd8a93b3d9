# Replaces files, all or none, keeping their owners and modes.
#
# A change is a record of: name, for messages; path; bytes, the new content; and before, the hash of
# the old. Runs need no lock: each stages under names of its own, all write the same bytes, and a
# file that already has them is done, whoever gave it them.

# Sets <out> to whether the file of <change> has its new content.
function(_cuda_quirks_is_changed out change)
  _cuda_quirks_fields(${change} path bytes)
  file(MD5 "${path}" hash)
  string(MD5 wanted "${bytes}")
  string(COMPARE EQUAL ${hash} ${wanted} changed)
  set(${out} ${changed} PARENT_SCOPE)
endfunction()

# Copies <path> to <copy>, with its owner where that is allowed. Sets <out> to the error, if any.
function(_cuda_quirks_copy_whole out path copy)
  set(failure unmade)
  if(CMAKE_HOST_UNIX)
    execute_process(
      COMMAND cp -p -- "${path}" "${copy}"
      RESULT_VARIABLE failure
      ERROR_QUIET
    )
  endif()
  if(NOT failure STREQUAL "0")
    file(COPY_FILE "${path}" "${copy}" RESULT failure)
  endif()
  string(REGEX REPLACE "^0$" "" failure "${failure}")
  set(${out} "${failure}" PARENT_SCOPE)
endfunction()

# Sets <out> to the user and group of <path>, or to nothing where that cannot be told.
function(_cuda_quirks_owner out path)
  set(line "")
  if(CMAKE_HOST_UNIX)
    execute_process(COMMAND ls -lnd -- "${path}" OUTPUT_VARIABLE line ERROR_QUIET)
  endif()
  string(REGEX MATCH "^[^ ]+ +[0-9]+ +([0-9]+) +([0-9]+)" line "${line}")
  set(${out} "${CMAKE_MATCH_1}:${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# Gives <path> the content of the <staged> file. Sets <out> to the error, if any.
function(_cuda_quirks_put_in_place out staged path)
  _cuda_quirks_owner(ours "${staged}")
  _cuda_quirks_owner(theirs "${path}")
  if(ours STREQUAL theirs OR ours STREQUAL ":")
    file(RENAME "${staged}" "${path}" RESULT failure)
  else()
    # Only root can give a file away, so another user's is overwritten. 1<> does not empty it first.
    file(SIZE "${staged}" size)
    execute_process(
      COMMAND
        /bin/sh -c "cat \"$1\" 1<>\"$2\" && dd if=/dev/null of=\"$2\" bs=1 seek=${size}" sh
        "${staged}" "${path}"
      RESULT_VARIABLE failure
      ERROR_QUIET
    )
    string(REGEX REPLACE "^[1-9].*" "it belongs to another user" failure "${failure}")
  endif()
  string(REGEX REPLACE "^0$" "" failure "${failure}")
  set(${out} "${failure}" PARENT_SCOPE)
endfunction()

# Takes <change> through a <step> with the files that end in <suffix>: "stage" makes the new and the
# old copy, and "install" puts the new in place. Sets <out> to the error, if any.
function(_cuda_quirks_advance_change out change step suffix)
  _cuda_quirks_fields(${change} name path bytes before)
  file(MD5 "${path}" hash)
  if(NOT hash STREQUAL before)
    set(failure "something else has just changed it")
  elseif(step STREQUAL "install")
    _cuda_quirks_put_in_place(failure "${path}${suffix}-new" "${path}")
    if(failure STREQUAL "")
      _cuda_quirks_append(patch:installed ${change})
    endif()
  else()
    _cuda_quirks_copy_whole(failure "${path}" "${path}${suffix}-old")
    if(failure STREQUAL "")
      _cuda_quirks_copy_whole(failure "${path}" "${path}${suffix}-new")
    endif()
    if(failure STREQUAL "")
      _cuda_quirks_write_bytes("${path}${suffix}-new" "${bytes}")
    endif()
  endif()
  _cuda_quirks_is_changed(done ${change})
  set(${out} "" PARENT_SCOPE)
  if(NOT failure STREQUAL "" AND NOT done)
    set(${out} "${name}: ${failure}" PARENT_SCOPE)
  endif()
endfunction()

# Makes all of <changes>, or refuses and makes none.
function(_cuda_quirks_commit_changes changes)
  _cuda_quirks_get(scratch work_dir)
  _cuda_quirks_short_hash(run "${scratch}")
  set(suffix ".cuda-quirks-${run}")
  set(failure "")
  foreach(step IN ITEMS stage install)
    foreach(change IN LISTS changes)
      if(failure STREQUAL "")
        _cuda_quirks_advance_change(failure ${change} ${step} ${suffix})
      endif()
    endforeach()
  endforeach()
  _cuda_quirks_get(installed patch:installed)
  foreach(change IN LISTS changes)
    _cuda_quirks_get(path ${change}:path)
    if(NOT failure STREQUAL "" AND change IN_LIST installed)
      _cuda_quirks_put_in_place(ignored "${path}${suffix}-old" "${path}")
    endif()
    file(REMOVE "${path}${suffix}-new" "${path}${suffix}-old")
  endforeach()
  if(NOT failure STREQUAL "")
    _cuda_quirks_refuse("could not write ${failure}. Nothing was changed; make the tree writable.")
  endif()
endfunction()
