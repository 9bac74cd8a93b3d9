# Entry point of find_package(CudaQuirks).
if(CMAKE_VERSION VERSION_LESS 3.22)
  set(CudaQuirks_FOUND FALSE)
  set(CudaQuirks_NOT_FOUND_MESSAGE "This is CMake ${CMAKE_VERSION}. Use CMake 3.22 or newer.")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/CudaQuirks.cmake")
endif()
