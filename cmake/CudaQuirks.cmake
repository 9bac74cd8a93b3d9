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

# Prepares the work folder of a configure. If the last one measured nvcc, or the project is sure to
# enable CUDA, that starts now.
function(_cuda_quirks_begin)
  set(work_dir "${CMAKE_BINARY_DIR}/cuda-quirks")
  _cuda_quirks_set(work_dir "${work_dir}")
  # If this configure stops, the report and log of the last one must not pass for its own.
  file(REMOVE_RECURSE "${work_dir}/report.json" "${work_dir}/children" "${work_dir}/ahead")
  file(WRITE "${work_dir}/probes.log" "")
  set(text "")
  if(EXISTS "${CMAKE_SOURCE_DIR}/CMakeLists.txt" AND NOT EXISTS "${work_dir}/facts.cpp")
    file(READ "${CMAKE_SOURCE_DIR}/CMakeLists.txt" text LIMIT 200000)
  endif()
  if(DEFINED _CUDA_QUIRKS_PARENT)
  elseif(EXISTS "${work_dir}/facts.cpp" OR text MATCHES "\nproject\\([^)]*[ \n]CUDA[ \r\n)]")
    string(REGEX MATCH "[^;]+" nvcc "${CMAKE_CUDA_COMPILER};$ENV{CUDACXX}")
    string(REGEX MATCH "[^;]+" host "${CMAKE_CUDA_HOST_COMPILER};$ENV{CUDAHOSTCXX}")
    _cuda_quirks_measure_ahead("${nvcc}" "${host}")
  endif()
endfunction()

# A function, so that loading leaves no variable behind.
function(_cuda_quirks_load)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  include("${here}/detail/version.cmake")
  include("${here}/detail/base/use.cmake")
  # These are the files that a healthy build needs.
  _cuda_quirks_use(
    base/store base/files base/flags base/text base/process base/ahead toolchain/toolchain
    toolchain/spelling toolchain/measure toolchain/head_start
  )
  get_property(role GLOBAL PROPERTY CMAKE_ROLE)
  if(role STREQUAL "PROJECT")
    _cuda_quirks_begin()
    _cuda_quirks_use(
      project/bundles project/directory project/flow project/genex project/graph project/groups
      project/headers project/links project/members project/memory project/outline
      project/questions project/scan project/scope project/search project/sources project/view
      project/visit apply/checks apply/finish apply/hidden apply/language apply/locate
      apply/variables hooks/children hooks/commands hooks/contracts hooks/directories hooks/events
      hooks/findcuda hooks/language hooks/packages hooks/toolchain_file
    )
  endif()
  _cuda_quirks_use(
    base/json base/keywords base/ranges toolchain/facts toolchain/toolkits toolchain/views
    fix/actions catalogue/declare catalogue/index catalogue/settings judge/clues judge/decide
    judge/gate judge/hooks judge/judge judge/leads judge/override judge/select judge/verdict
    report/announce report/children report/json report/ledger
  )
  foreach(
    name
    IN
    ITEMS apply prepare status type_name check_gpu add_gpu_test forward_args
  )
    include("${here}/${name}.cmake")
  endforeach()

  # An install keeps modules/ in this folder; a checkout keeps it beside it.
  set(root "${here}")
  if(NOT IS_DIRECTORY "${root}/modules")
    cmake_path(GET here PARENT_PATH root)
  endif()
  _cuda_quirks_set(root "${root}")
  _cuda_quirks_set(entry_dir "${here}")
  _cuda_quirks_set(version "${CudaQuirks_VERSION}")
  if(NOT role STREQUAL "PROJECT")
    # A script gets all that needs no project. The terminal loads the catalogue to suit its verb.
    _cuda_quirks_glob(names "${here}/detail" "*/*.cmake")
    list(FILTER names INCLUDE REGEX "^(base|toolchain|fix|probe|catalogue|judge|report)/")
    list(FILTER names EXCLUDE REGEX "/(use|chainload)\\.")
    list(TRANSFORM names REPLACE "\\.cmake$" "")
    _cuda_quirks_use(${names})
    _cuda_quirks_get(terminal terminal)
    if(NOT terminal)
      _cuda_quirks_load_folders("${root}/modules" TRUE)
    endif()
    return()
  endif()
  _cuda_quirks_load_index("${root}/modules")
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
