# Runs at the start of every try_compile, so it is small. One of sources gets the fixes of the
# language, and loads the engine only if its flags or architectures are not those that the parent
# has judged. One of a whole project is handled like any other project.
#
# Contract: the project that CMake writes for sources is called CMAKE_TRY_COMPILE.
get_property(_cuda_quirks_value GLOBAL PROPERTY IN_TRY_COMPILE)
if(
  NOT _cuda_quirks_value
  OR COMMAND _cuda_quirks_repair_check
  OR NOT EXISTS "$ENV{_CUDA_QUIRKS_INHERITED}"
)
  unset(_cuda_quirks_value)
  return()
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.22...4.4)
include("$ENV{_CUDA_QUIRKS_INHERITED}")

# Deferred, because that project sets its flags after project().
function(_cuda_quirks_repair_check)
  if(NOT CMAKE_CUDA_COMPILER_LOADED)
    return()
  endif()
  string(FIND "${CMAKE_CUDA_FLAGS}" "${_cuda_quirks_early_text}" position)
  if(position EQUAL -1)
    set(CMAKE_CUDA_FLAGS "${_cuda_quirks_early_text} ${CMAKE_CUDA_FLAGS}" PARENT_SCOPE)
  endif()
  string(STRIP "${CMAKE_CUDA_FLAGS}" flags)
  if(NOT "${flags}|${CMAKE_CUDA_ARCHITECTURES}" STREQUAL "${_cuda_quirks_sound}")
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../CudaQuirks.cmake")
    cmake_language(DEFER CALL _cuda_quirks_on_check)
  endif()
endfunction()

if(PROJECT_NAME STREQUAL "CMAKE_TRY_COMPILE")
  cmake_language(DEFER CALL _cuda_quirks_repair_check)
else()
  include("${CMAKE_CURRENT_LIST_DIR}/../../CudaQuirksInject.cmake")
endif()
cmake_policy(POP)
