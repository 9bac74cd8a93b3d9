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

# Loads the files of <layers>, an alternation, that are <wanted>: INCLUDE for those of the workshop,
# EXCLUDE for the others. The workshop is the third of the engine that a healthy build never needs.
function(_cuda_quirks_load_layers layers wanted)
  set(
    workshop
    "probe/.*|base/diff|catalogue/(describe|signatures)|fix/(interposer|overlay|patch|toolkit)|\
judge/(hearing.*|needs|prove|witness)|project/command.*|apply/(findcuda|replace|targets)"
  )
  _cuda_quirks_get(names engine_files)
  list(FILTER names INCLUDE REGEX "^(${layers})/")
  # These are loaded already, or only by what needs them.
  list(
    FILTER names
    EXCLUDE
    REGEX "/(store|files|chainload|try_compile|shim_.*|sift|scout.*)\\.cmake$"
  )
  list(FILTER names ${wanted} REGEX "^(${workshop})\\.cmake$")
  foreach(name IN LISTS names)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/detail/${name}")
  endforeach()
endfunction()

# Loads the workshop. tools/layers.py checks that this comes before each call into it.
function(_cuda_quirks_equip)
  if(NOT COMMAND _cuda_quirks_read_diff)
    _cuda_quirks_load_layers(".*" INCLUDE)
  endif()
endfunction()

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
  include("${here}/detail/base/store.cmake")
  include("${here}/detail/base/files.cmake")
  _cuda_quirks_glob(names "${here}/detail" "*/*.cmake")
  _cuda_quirks_set(engine_files "${names}")
  _cuda_quirks_load_layers("base|toolchain" EXCLUDE)
  get_property(role GLOBAL PROPERTY CMAKE_ROLE)
  if(role STREQUAL "PROJECT")
    _cuda_quirks_begin()
    _cuda_quirks_load_layers("project|apply|hooks" EXCLUDE)
  endif()
  _cuda_quirks_load_layers("fix|catalogue|judge|report" EXCLUDE)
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
    _cuda_quirks_load_layers("base|fix|probe|catalogue|judge" INCLUDE)
    _cuda_quirks_load_folders("${root}/modules" TRUE)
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
