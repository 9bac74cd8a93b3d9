# Remembers the result of each probe, in the build tree and in CUDA_QUIRKS_CACHE_DIR.
#
# An entry is named by a hash of the command, its sources and the live toolchain. It holds a
# checksum, the exit status, the headers read, a hash of their contents, and the output. An entry
# that is damaged, or whose headers changed, is a miss. Verdicts are derived anew each time.

# Sets <out> to a hash of the contents of <files>.
function(_cuda_quirks_hash_files out files)
  set(hashes "")
  foreach(path IN LISTS files)
    get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:hash:${path}")
    if(NOT _cuda_quirks_value AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      file(MD5 "${path}" _cuda_quirks_value)
      set_property(GLOBAL PROPERTY "cuda_quirks:hash:${path}" ${_cuda_quirks_value})
    endif()
    string(APPEND hashes "${_cuda_quirks_value},")
  endforeach()
  string(SHA1 hash "${hashes}")
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

# Sets <out> to the result in the entry <key> of <folder> if it is whole and current, else to
# nothing.
function(_cuda_quirks_read_entry out folder key scratch)
  set(${out} "" PARENT_SCOPE)
  # Reading through a copy turns an unreadable entry into a miss, not an error.
  file(COPY_FILE "${folder}/${key}" "${scratch}/entry" RESULT failure)
  if(failure OR IS_DIRECTORY "${scratch}/entry")
    file(REMOVE_RECURSE "${scratch}/entry")
    return()
  endif()
  file(READ "${scratch}/entry" entry LIMIT 8000000)
  file(REMOVE "${scratch}/entry")
  if(NOT entry MATCHES "^([0-9a-f]+)\n(([0-9]+)\n([^\n]*)\n([0-9a-f]+)\n(.*))$")
    return()
  endif()
  string(SHA1 checksum "${key}${CMAKE_MATCH_2}")
  string(REPLACE "<build>" "${CMAKE_BINARY_DIR}" read "${CMAKE_MATCH_4}")
  _cuda_quirks_hash_files(headers "${read}")
  if("${CMAKE_MATCH_1} ${CMAKE_MATCH_5}" STREQUAL "${checksum} ${headers}")
    _cuda_quirks_record(
      result
      status ${CMAKE_MATCH_3} output "${CMAKE_MATCH_6}" read "${read}" lasting TRUE
    )
    set(${out} ${result} PARENT_SCOPE)
  endif()
endfunction()

# Stores a lasting <result> as the entry <key> of <folder>, in one step. Failing to is not an error.
function(_cuda_quirks_write_entry folder key scratch result)
  _cuda_quirks_fields(${result} status output read lasting)
  if(NOT lasting)
    return()
  endif()
  _cuda_quirks_hash_files(headers "${read}")
  string(REPLACE "${CMAKE_BINARY_DIR}/" "<build>/" read "${read}")
  set(body "${status}\n${read}\n${headers}\n${output}")
  string(SHA1 checksum "${key}${body}")
  string(SHA1 writer "${scratch}")
  file(WRITE "${scratch}/entry" "${checksum}\n${body}")
  file(COPY_FILE "${scratch}/entry" "${folder}/${key}.${writer}" RESULT failure)
  if(NOT failure)
    file(RENAME "${folder}/${key}.${writer}" "${folder}/${key}" RESULT failure)
  endif()
  file(REMOVE "${scratch}/entry")
endfunction()

# Sets <out> to the result of <job> from the shared cache in <folder>, running it if nobody has, and
# <out>_origin to a note if somebody had. Configures that want the same entry wait for each other;
# the lock dies with its holder.
function(_cuda_quirks_shared_run out job folder key scratch)
  _cuda_quirks_read_entry(result "${folder}" ${key} "${scratch}")
  if(result STREQUAL "")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}" ERROR_QUIET)
    set(lock "${folder}/${key}.lock")
    execute_process(
      COMMAND "${CMAKE_COMMAND}" -E touch "${lock}"
      RESULT_VARIABLE failed
      ERROR_QUIET
    )
    if(NOT failed AND NOT IS_DIRECTORY "${lock}")
      file(LOCK "${lock}" GUARD FUNCTION TIMEOUT 120 RESULT_VARIABLE timed_out)
      _cuda_quirks_read_entry(result "${folder}" ${key} "${scratch}")
    endif()
  endif()
  set(${out}_origin " (shared cache)" PARENT_SCOPE)
  if(result STREQUAL "")
    _cuda_quirks_run_job(result ${job} "${scratch}")
    _cuda_quirks_write_entry("${folder}" ${key} "${scratch}" ${result})
    set(${out}_origin "" PARENT_SCOPE)
  endif()
  set(${out} ${result} PARENT_SCOPE)
endfunction()

# Waits for this process's turn in a work folder that others use too, or gives it up if <how> is
# RELEASE.
function(_cuda_quirks_take_turn how)
  _cuda_quirks_get(lock turn)
  if(NOT lock STREQUAL "")
    file(LOCK "${lock}" ${how})
  endif()
endfunction()

# Sets <out> to the result of <job>, from a cache if one has it. <shared> is the shared one, if any.
function(_cuda_quirks_cached_run out job title shared)
  _cuda_quirks_fields(${job} identity command runner parser parse excerpt fails_with)
  _cuda_quirks_get(version version)
  set(key "2 ${version} ${identity} ${command} ${runner} ${parser} ${parse} ${excerpt}")
  string(REPLACE "${CMAKE_BINARY_DIR}/" "<build>/" key "${key}")
  string(SHA1 key "${key}")
  _cuda_quirks_get(result entry:${key})
  if(result STREQUAL "")
    _cuda_quirks_get(work_dir work_dir)
    _cuda_quirks_get(scratch scratch)
    if(scratch STREQUAL "")
      set(scratch "${work_dir}/scratch")
    endif()
    file(REMOVE_RECURSE "${scratch}")
    file(MAKE_DIRECTORY "${scratch}" "${work_dir}/cache")
    _cuda_quirks_read_entry(result "${work_dir}/cache" ${key} "${scratch}")
    set(result_origin " (cached)")
    if(result STREQUAL "")
      set(result_origin "")
      if(shared STREQUAL "")
        _cuda_quirks_run_job(result ${job} "${scratch}")
      else()
        _cuda_quirks_take_turn(RELEASE)
        _cuda_quirks_shared_run(result ${job} "${shared}" ${key} "${scratch}")
        _cuda_quirks_take_turn("")
      endif()
      _cuda_quirks_write_entry("${work_dir}/cache" ${key} "${scratch}" ${result})
    endif()
    file(REMOVE_RECURSE "${scratch}")
    _cuda_quirks_set(entry:${key} ${result})
    _cuda_quirks_fields(${result} status output)
    _cuda_quirks_log("${title}${result_origin}" "${command}" ${status} "${output}")
  endif()
  set(${out} ${result} PARENT_SCOPE)
endfunction()
