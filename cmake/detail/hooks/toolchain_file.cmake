# Our toolchain file takes a place that others want, and that CMake can take from it.

# Warns if the project sets a toolchain file of its own unless one is given, as is usual with vcpkg.
# Nothing shows that at run time, so its top CMakeLists.txt is read.
function(_cuda_quirks_check_own_toolchain_file)
  _cuda_quirks_get(parent parent)
  set(path "${CMAKE_SOURCE_DIR}/CMakeLists.txt")
  if(NOT parent STREQUAL "" OR CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN OR NOT EXISTS "${path}")
    return()
  endif()
  file(READ "${path}" text LIMIT 200000)
  set(
    setting
    "\n[ \t]*[Ss][Ee][Tt][ \t]*\\([ \t\r\n]*CMAKE_TOOLCHAIN_FILE[ \t\r\n]+(\"[^\"]+\"|[^ \t\r\n)]+)"
  )
  if("\n${text}" MATCHES "${setting}")
    set(own "${CMAKE_MATCH_1}")
    if(NOT own MATCHES "Quirks")
      _cuda_quirks_shield(own "${own}")
      _cuda_quirks_warn(
        "this project may set its own toolchain file, ${own}, and ours has taken that place. \
To keep both, add -DCUDA_QUIRKS_CHAINLOAD_TOOLCHAIN=<that file>, or use \
-DCMAKE_PROJECT_INCLUDE_BEFORE=<CudaQuirksInject.cmake> in place of --toolchain."
      )
    endif()
  endif()
endfunction()

# When a compiler is changed, CMake deletes the cache and configures again with only the variables
# in this property. Ours is added, or that second configure would go without any fix.
function(_cuda_quirks_keep_toolchain_file)
  get_property(_cuda_quirks_value GLOBAL PROPERTY __CMAKE_DELETE_CACHE_CHANGE_VARS_)
  set(kept "${_cuda_quirks_value}")
  if(kept STREQUAL "")
    return()
  endif()
  foreach(name IN ITEMS CMAKE_TOOLCHAIN_FILE CMAKE_PROJECT_INCLUDE_BEFORE)
    if("$CACHE{${name}}" MATCHES "CudaQuirks(Toolchain|Inject)\\.cmake$" AND NOT name IN_LIST kept)
      set_property(
        GLOBAL
        APPEND
        PROPERTY __CMAKE_DELETE_CACHE_CHANGE_VARS_ ${name} "$CACHE{${name}}"
      )
    endif()
  endforeach()
endfunction()

# What the toolchain and inject files ask for: every relevant quirk, for every target.
function(_cuda_quirks_take_whole_project)
  _cuda_quirks_get(listening listening)
  _cuda_quirks_first_time(first whole_project)
  if(listening AND first)
    _cuda_quirks_set(whole_project TRUE)
    _cuda_quirks_arm()
    string(REGEX MATCH "^(2|3[.][0-4])([.]|$)" refused "${CMAKE_MINIMUM_REQUIRED_VERSION}")
    if(refused AND CMAKE_POLICY_VERSION_MINIMUM AND CMAKE_VERSION VERSION_GREATER_EQUAL 4)
      _cuda_quirks_say(
        "the project asks for CMake ${CMAKE_MINIMUM_REQUIRED_VERSION}, which CMake 4 refuses, and \
gets the policies of ${CMAKE_POLICY_VERSION_MINIMUM}"
      )
    endif()
    if("${CMAKE_TOOLCHAIN_FILE}" MATCHES "CudaQuirksToolchain\\.cmake$")
      _cuda_quirks_check_own_toolchain_file()
    endif()
  endif()
endfunction()
