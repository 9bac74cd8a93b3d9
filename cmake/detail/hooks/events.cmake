# What every watch does as it ends.

# Sets the variables that the event has exported. A macro, because the project's scope is the parent
# of its caller.
macro(_cuda_quirks_end_event)
  _cuda_quirks_get(exports "exports:${CMAKE_CURRENT_BINARY_DIR}")
  _cuda_quirks_set("exports:${CMAKE_CURRENT_BINARY_DIR}" "")
  foreach(exported IN LISTS exports)
    _cuda_quirks_get(value "export:${CMAKE_CURRENT_BINARY_DIR}:${exported}")
    if(value STREQUAL "<unset>")
      unset(${exported} PARENT_SCOPE)
    else()
      set(${exported} "${value}" PARENT_SCOPE)
    endif()
  endforeach()
  if(NOT exports STREQUAL "")
    _cuda_quirks_watch_shadows()
  endif()
endmacro()

# Watches each variable with which an early fix hides a cache entry.
function(_cuda_quirks_watch_shadows)
  _cuda_quirks_get(names shadows)
  foreach(name IN LISTS names)
    _cuda_quirks_first_time(first watched:${name})
    if(first)
      variable_watch(${name} _cuda_quirks_on_shadow)
    endif()
  endforeach()
endfunction()

# The watch: once the project has changed the entry, the next reader gets that and not our variable.
# Contract: CMake looks a variable up again after the watch on its reading has run.
function(_cuda_quirks_on_shadow name access value)
  if(access STREQUAL "READ_ACCESS")
    _cuda_quirks_get(hidden "hiding:${name}:${value}")
    if(NOT hidden STREQUAL "" AND NOT hidden STREQUAL "=$CACHE{${name}}")
      unset(${name} PARENT_SCOPE)
    endif()
  endif()
endfunction()
