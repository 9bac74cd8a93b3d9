# Loads the engine's files on demand. Reading one costs a configure as much as running it does, and
# most builds need half of them.

# Loads each named "<layer>/<file>", unless it is loaded. What CudaQuirks.cmake does not name must
# be named before it is called, in the calling function or at the top of its file; tools/layers.py
# checks that.
function(_cuda_quirks_use)
  # gersemi: ignore
  foreach(name IN LISTS ARGN)
    get_cmake_property(loaded cuda_quirks:used:${name})
    if(NOT loaded)
      set_property(GLOBAL PROPERTY cuda_quirks:used:${name} TRUE)
      include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../${name}.cmake")
    endif()
  endforeach()
endfunction()
