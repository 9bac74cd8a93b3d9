# Applies every relevant quirk to every target of a project that knows nothing of CudaQuirks:
#   cmake -DCMAKE_PROJECT_INCLUDE_BEFORE=<this file> ...
if(DEFINED CACHE{_CUDA_QUIRKS_INHERITED})
  include("$CACHE{_CUDA_QUIRKS_INHERITED}")
endif()
include("${CMAKE_CURRENT_LIST_DIR}/CudaQuirks.cmake")
if(COMMAND _cuda_quirks_take_whole_project)
  _cuda_quirks_step_aside()
  _cuda_quirks_take_whole_project()
endif()
if(NOT CudaQuirks_DIR)
  set(CudaQuirks_DIR "${CMAKE_CURRENT_LIST_DIR}")
endif()
