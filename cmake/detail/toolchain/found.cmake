# What the project's own searches have found.

# Sets <out> to whether a CMake file of the project has the last part of <path> as a word.
function(_cuda_quirks_project_names out path)
  get_filename_component(name "${path}" NAME)
  string(REGEX REPLACE "[^A-Za-z0-9_-]" . name "${name}")
  _cuda_quirks_glob(files "${CMAKE_SOURCE_DIR}" CMakeLists.txt RECURSE)
  _cuda_quirks_glob(more "${CMAKE_SOURCE_DIR}" "*.cmake" RECURSE)
  list(APPEND files ${more})
  list(FILTER files EXCLUDE REGEX "(^|/)(CMakeFiles|cuda-quirks)/|[][]")
  set(${out} FALSE PARENT_SCOPE)
  foreach(file IN LISTS files)
    if(EXISTS "${CMAKE_SOURCE_DIR}/${file}")
      file(
        STRINGS "${CMAKE_SOURCE_DIR}/${file}"
        line
        REGEX "[/ \"]${name}([/ \")]|$)"
        LIMIT_COUNT 1
      )
      if(NOT line STREQUAL "")
        set(${out} TRUE PARENT_SCOPE)
        return()
      endif()
    endif()
  endforeach()
endfunction()

# Sets <out> to the cache entries in which a find_path has left <path>. It leaves no trace of the
# hint that led there, so there are none in a project that knows the folder by name.
function(_cuda_quirks_entries_that_found out path)
  get_directory_property(names CACHE_VARIABLES)
  list(FILTER names EXCLUDE REGEX "^(CMAKE_|_|CUDA)")
  set(found "")
  foreach(name IN LISTS names)
    get_property(type CACHE "${name}" PROPERTY TYPE)
    get_property(help CACHE "${name}" PROPERTY HELPSTRING)
    if(
      type STREQUAL "PATH"
      AND "$CACHE{${name}}" STREQUAL path
      AND NOT help MATCHES "^No help, variable"
    )
      list(APPEND found "${name}")
    endif()
  endforeach()
  if(NOT found STREQUAL "")
    _cuda_quirks_project_names(named "${path}")
    if(named)
      set(found "")
    endif()
  endif()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()
