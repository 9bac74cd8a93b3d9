# Shares GPUs among tests through CTest's resource allocation.

# Has CTest allocate <gpus> groups of <slots> to the test <name>, once it has counted the GPUs.
# CTest reads a subdirectory after its parent's tests, so the script for that lives in one.
function(_cuda_quirks_schedule_gpu_test name gpus slots tool)
  _cuda_quirks_get(work_dir work_dir)
  file(RELATIVE_PATH folder "${CMAKE_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
  string(SHA1 folder "${folder}")
  set(folder "${work_dir}/gpu/tests-${folder}")
  set(detail "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  _cuda_quirks_first_time(first "${folder}")
  if(first)
    _cuda_quirks_gpu_patience(seconds)
    _cuda_quirks_cmake_string(query "${tool};query;${seconds}")
    _cuda_quirks_cmake_string(spec "${work_dir}/gpu/resources.json")
    file(READ "${detail}/resources.cmake" library)
    file(WRITE "${folder}/allocate.cmake" "${library}\n_cuda_quirks_count_gpus(${query} ${spec})\n")
    add_subdirectory("${detail}/tests_dir" "${folder}")
  endif()
  _cuda_quirks_cmake_string(name "${name}")
  file(APPEND "${folder}/allocate.cmake" "_cuda_quirks_allocate_gpus(${name} ${gpus} ${slots})\n")
endfunction()
