# Runs a function in the scope of any directory, even one that has ended. Only there can its
# variables be set, and the targets that it imported be seen.
#
# Reading a watched variable of a directory calls the watch in that directory's scope. The watch is
# in hooks/directories.cmake, with the contract that this rests on.

# Calls <command> with <argument> in the directory whose build folder is <dir>. Calls do not nest.
function(_cuda_quirks_visit dir command argument)
  if(dir STREQUAL CMAKE_CURRENT_BINARY_DIR)
    cmake_language(CALL ${command} "${argument}")
    return()
  endif()
  _cuda_quirks_set(visit:command ${command})
  _cuda_quirks_set(visit:argument "${argument}")
  _cuda_quirks_set(visit:reached "")
  get_directory_property(ignored DIRECTORY "${dir}" DEFINITION _CUDA_QUIRKS_VISIT)
  _cuda_quirks_get(reached visit:reached)
  if(NOT reached STREQUAL dir)
    _cuda_quirks_append(unvisited "${dir}")
  endif()
endfunction()

# Sets <out> to the build folders of all directories so far, each before those below it.
function(_cuda_quirks_directories out)
  # One source folder may be added twice; its second build folder is known only from its events.
  _cuda_quirks_get(seen directories)
  set(found "")
  set(frontier "${CMAKE_BINARY_DIR}")
  while(NOT frontier STREQUAL "")
    list(APPEND found ${frontier})
    set(next "")
    foreach(dir IN LISTS frontier)
      get_directory_property(children DIRECTORY "${dir}" SUBDIRECTORIES)
      foreach(child IN LISTS children)
        get_directory_property(child DIRECTORY "${child}" BINARY_DIR)
        list(APPEND next "${child}")
      endforeach()
    endforeach()
    list(REMOVE_DUPLICATES next)
    list(REMOVE_ITEM next ${found})
    set(frontier "${next}")
  endwhile()
  list(APPEND found ${seen})
  list(REMOVE_DUPLICATES found)
  set(${out} "${found}" PARENT_SCOPE)
endfunction()
