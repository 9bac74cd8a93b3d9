# The work on the toolchain that a configure starts before it is asked for.

# Starts to measure <nvcc> with the <host> compiler, if any.
function(_cuda_quirks_measure_ahead nvcc host)
  if(NOT CMAKE_HOST_UNIX OR NOT nvcc MATCHES "^/.*/nvcc$" OR NOT EXISTS "${nvcc}")
    return()
  endif()
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_record(toolchain compiler "${nvcc}" kind nvcc host "${host}")
  _cuda_quirks_cuda_command(command ${toolchain})
  _cuda_quirks_measuring_command(command nvcc "${command}")
  _cuda_quirks_start_ahead(facts "${work_dir}" "${command}")
endfunction()

# Starts to hash the headers that the last configure's probes read, of those in the <folders> that
# <nvcc> searches by itself. The project may yet change any other.
function(_cuda_quirks_hash_ahead nvcc folders)
  _cuda_quirks_get(work_dir work_dir)
  if(EXISTS "${work_dir}/cache/headers")
    file(READ "${work_dir}/cache/headers" headers LIMIT 200000)
    # nvcc names its own by way of its folder.
    cmake_path(GET nvcc PARENT_PATH bin)
    _cuda_quirks_regex_literal(homes "${bin}/..;${folders}")
    string(REPLACE ";" "|" homes "${homes}")
    list(FILTER headers INCLUDE REGEX "^(${homes})/")
    _cuda_quirks_regex_literal(trees "${CMAKE_SOURCE_DIR}/;${CMAKE_BINARY_DIR}/")
    string(REPLACE ";" "|" trees "${trees}")
    list(FILTER headers EXCLUDE REGEX "^(${trees})")
    _cuda_quirks_start_ahead(digests "${work_dir}" "${CMAKE_COMMAND};-E;md5sum;${headers}")
  endif()
endfunction()

# Waits for what was started and never asked for, and notes the headers that the probes have read.
function(_cuda_quirks_leave_for_next_time)
  foreach(task IN ITEMS facts digests scout)
    _cuda_quirks_catch_up(unused ${task} 5)
  endforeach()
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_get(headers current_digests)
  list(FILTER headers EXCLUDE REGEX "^0 ")
  list(TRANSFORM headers REPLACE "^[^ ]+ (.*)$" "\\1")
  list(REMOVE_DUPLICATES headers)
  if(headers STREQUAL "")
    file(REMOVE "${work_dir}/cache/headers")
  else()
    _cuda_quirks_write("${work_dir}/cache/headers" "${headers}")
  endif()
endfunction()
