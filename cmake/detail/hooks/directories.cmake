# Hears of each directory that has targets, of each find_package, and of the end of the configure.

# The watch on CMAKE_FOLDER. Contract: CMake reads it whenever a directory creates a target.
function(_cuda_quirks_on_target)
  _cuda_quirks_first_time(first "directory:${CMAKE_CURRENT_BINARY_DIR}")
  _cuda_quirks_get(finished finished)
  if(first AND NOT finished)
    _cuda_quirks_append(directories "${CMAKE_CURRENT_BINARY_DIR}")
    # A function of ours would see our policies.
    cmake_language(DEFER CALL cmake_policy GET CMP0104 _CUDA_QUIRKS_CMP0104)
  endif()
endfunction()

# The watch that project/visit.cmake sets off. Contract: it runs in the scope of the directory whose
# variable is read, even if that has ended, and what it sets there stays.
function(_cuda_quirks_on_visit)
  _cuda_quirks_fields(visit command argument)
  _cuda_quirks_set(visit:command "")
  if(NOT command STREQUAL "")
    _cuda_quirks_set(visit:reached "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_language(CALL ${command} "${argument}")
    _cuda_quirks_end_event()
  endif()
endfunction()

# The watch on CMAKE_FIND_PACKAGE_NAME. Contract: find_package restores it in its caller's scope.
function(_cuda_quirks_on_find_package variable access value file)
  if(file MATCHES "/FindCUDA(Toolkit)?[.]cmake$" OR value MATCHES "^CUDA(Toolkit)?$")
    # That search is still going on.
  elseif(access MATCHES "^(MODIFIED|REMOVED)" AND (CUDAToolkit_FOUND OR CUDA_FOUND))
    _cuda_quirks_record_real_libraries()
    _cuda_quirks_settings(settings)
    _cuda_quirks_configurations(configs)
    list(GET configs 0 config)
    _cuda_quirks_scope_toolchain(toolchain ${settings} ${config})
    _cuda_quirks_with(toolchain ${toolchain} language CXX)
    _cuda_quirks_set_ahead(ignored ${settings} ${toolchain})
    _cuda_quirks_get(prepared prepared)
    if(prepared AND CUDA_FOUND)
      _cuda_quirks_bequeath("<same>")
      _cuda_quirks_reach_try_compile()
    endif()
    _cuda_quirks_end_event()
  endif()
endfunction()

# Checks the contracts that only the end of the configure can show to be broken.
function(_cuda_quirks_check_behaviour)
  _cuda_quirks_get(prepared prepared)
  _cuda_quirks_get(judged language_judged)
  get_property(_cuda_quirks_value GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(
    prepared
    AND NOT judged
    AND "CUDA" IN_LIST _cuda_quirks_value
    AND NOT CMAKE_GENERATOR MATCHES "^Visual"
  )
    _cuda_quirks_broken_contract("it enabled CUDA unseen" "the language got no fix")
  endif()
  if(prepared AND COMMAND check_language)
    _cuda_quirks_check_contracts(check_language)
  endif()
  if(COMMAND cuda_wrap_srcs AND EXISTS "${CMAKE_ROOT}/Modules/FindCUDA.cmake")
    _cuda_quirks_check_contracts(FindCUDA)
  endif()
  _cuda_quirks_directories(dirs)
  list(GET dirs -1 last)
  _cuda_quirks_visit("${last}" _cuda_quirks_directory_built ignored)
  _cuda_quirks_get(unvisited unvisited)
  if(NOT unvisited STREQUAL "")
    _cuda_quirks_broken_contract(
      "it runs no watch in a directory that has ended"
      "their targets get no fix"
    )
  endif()
endfunction()

# The end of the top directory. <round> counts how often it has made way for other deferred calls.
function(_cuda_quirks_on_end round)
  cmake_language(DEFER GET_CALL_IDS waiting)
  if(NOT "${waiting}" STREQUAL "" AND round LESS 8)
    math(EXPR round "${round} + 1")
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _cuda_quirks_on_end ${round})")
    return()
  endif()
  _cuda_quirks_set(finished TRUE)
  _cuda_quirks_check_behaviour()
  _cuda_quirks_keep_toolchain_file()
  _cuda_quirks_finish()
  _cuda_quirks_get(script parents_script)
  if(NOT script STREQUAL "")
    set(ENV{_CUDA_QUIRKS_INHERITED} "${script}")
  endif()
  _cuda_quirks_end_event()
endfunction()

# Starts listening to the project.
function(_cuda_quirks_listen)
  variable_watch(_CUDA_QUIRKS_VISIT _cuda_quirks_on_visit)
  variable_watch(CMAKE_FOLDER _cuda_quirks_on_target)
  variable_watch(CMAKE_FIND_PACKAGE_NAME _cuda_quirks_on_find_package)
  variable_watch(_cuda_found_SHARED _cuda_quirks_on_wrap)
  variable_watch(custom_target_script_pregen _cuda_quirks_on_wrap_source)
  cmake_language(DEFER DIRECTORY "${CMAKE_BINARY_DIR}" CALL _cuda_quirks_on_end 0)
endfunction()
