# Frees the engine's memory once the report is written. CMake needs most while it generates, and in
# a large project it can use all of that again.

_cuda_quirks_use(project/forget)

# Forgets the project and empties the private functions, unless the project has a call yet to run.
# Only the watch on a shadow has work left: CMake reads such variables as it generates.
#
# Contract: CMake keeps the last two definitions of a command, and lets one that is running finish.
function(_cuda_quirks_retire)
  cmake_language(DEFER GET_CALL_IDS waiting)
  if(NOT "${waiting}" STREQUAL "")
    return()
  endif()
  _cuda_quirks_forget_surveys()
  get_cmake_property(names COMMANDS)
  list(FILTER names INCLUDE REGEX "^_cuda_quirks_")
  list(REMOVE_ITEM names _cuda_quirks_on_shadow _cuda_quirks_get)
  foreach(private IN LISTS names names)
    # An empty body takes no memory.
    function(${private})
    endfunction()
  endforeach()
endfunction()
