# What the shim of cmake gives a configure with -C. It takes the route of the toolchain file, but
# leaves that place to the project. A cmake that has no shim finds the toolchain file in its
# environment.
if(CMAKE_VERSION VERSION_LESS 3.22)
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/../toolchain/shims.cmake")
_cuda_quirks_step_aside()
set(
  CMAKE_SYSTEM_IGNORE_PATH
  "${CMAKE_SYSTEM_IGNORE_PATH}"
  CACHE INTERNAL
  "Folders that are not searched"
)
get_filename_component(inject "${CMAKE_CURRENT_LIST_DIR}/../../CudaQuirksInject.cmake" ABSOLUTE)
foreach(name IN ITEMS CMAKE_PROJECT_INCLUDE_BEFORE CMAKE_PROJECT_TOP_LEVEL_INCLUDES)
  if("$CACHE{${name}}" MATCHES "^$|/CudaQuirksInject[.]cmake$")
    set(${name} "${inject}" CACHE FILEPATH "Read by project()" FORCE)
    set(ENV{CMAKE_TOOLCHAIN_FILE} "$ENV{CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN}")
    break()
  endif()
endforeach()
