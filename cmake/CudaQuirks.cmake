# Loads the commands and the catalogue. Every way in ends here, and the first copy loaded wins.
if(CMAKE_VERSION VERSION_LESS 3.22)
  message(FATAL_ERROR "CudaQuirks: this is CMake ${CMAKE_VERSION}. Use CMake 3.22 or newer.")
endif()
if(COMMAND _cuda_quirks_load)
  include("${CMAKE_CURRENT_LIST_DIR}/detail/second_copy.cmake")
  return()
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.22...4.4)

# Prepares the work folder of a configure. If it stops, the report and the log of the last one must
# not pass for its own.
function(_cuda_quirks_begin)
  set(work_dir "${CMAKE_BINARY_DIR}/cuda-quirks")
  _cuda_quirks_set(work_dir "${work_dir}")
  file(REMOVE_RECURSE "${work_dir}/report.json" "${work_dir}/children")
  file(WRITE "${work_dir}/probes.log" "")
endfunction()

# A function, so that loading leaves no variable behind.
function(_cuda_quirks_load)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  include("${here}/detail/version.cmake")
  include("${here}/detail/base/store.cmake")
  include("${here}/detail/base/files.cmake")
  get_property(role GLOBAL PROPERTY CMAKE_ROLE)
  set(layers "base|toolchain|fix|probe|catalogue|judge|report|project|launcher")
  if(role STREQUAL "PROJECT")
    string(APPEND layers "|apply|hooks|gpu")
  endif()
  _cuda_quirks_glob(names "${here}/detail" "*/*.cmake")
  list(FILTER names INCLUDE REGEX "^(${layers})/")
  # These two are loaded; the others are scripts of their own.
  list(FILTER names EXCLUDE REGEX "/(store|files|chainload|try_compile|resources)\\.")
  list(TRANSFORM names PREPEND detail/)
  foreach(
    name
    IN
    ITEMS apply prepare status type_name check_gpu add_gpu_test forward_args
  )
    list(APPEND names ${name}.cmake)
  endforeach()
  foreach(name IN LISTS names)
    include("${here}/${name}")
  endforeach()

  # An install keeps modules/ in this folder; a checkout keeps it beside it.
  set(root "${here}")
  if(NOT IS_DIRECTORY "${root}/modules")
    cmake_path(GET here PARENT_PATH root)
  endif()
  _cuda_quirks_set(root "${root}")
  _cuda_quirks_set(entry_dir "${here}")
  _cuda_quirks_set(version "${CudaQuirks_VERSION}")
  _cuda_quirks_load_index("${root}/modules")
  if(NOT role STREQUAL "PROJECT")
    return()
  endif()
  _cuda_quirks_begin()
  _cuda_quirks_adopt()
  if(NOT "${PROJECT_NAME}" STREQUAL "CMAKE_TRY_COMPILE")
    _cuda_quirks_set(listening TRUE)
    _cuda_quirks_get(header_dirs header_dirs)
    add_library(CudaQuirks::headers INTERFACE IMPORTED GLOBAL)
    set_property(TARGET CudaQuirks::headers PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${header_dirs})
    _cuda_quirks_listen()
  endif()
endfunction()

_cuda_quirks_load()
cmake_policy(POP)
