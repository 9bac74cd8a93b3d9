# Checks the value that a user has given to one of the CUDA_QUIRKS_* options.

# Sets <out> to the folders that CUDA_QUIRKS_PATH names in <given>, and loads their quirks.
function(_cuda_quirks_read_path out given)
  if(CMAKE_HOST_UNIX AND NOT IS_DIRECTORY "${given}")
    string(REPLACE ":" ";" given "${given}")
  endif()
  list(REMOVE_ITEM given "")
  set(folders "")
  foreach(item IN LISTS given)
    get_filename_component(folder "${item}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
    if(NOT IS_DIRECTORY "${folder}")
      _cuda_quirks_stop(
        "CUDA_QUIRKS_PATH names '${item}', and ${folder} is not a folder. \
Give the absolute path of a folder that holds quirk folders."
      )
    endif()
    list(APPEND folders "${folder}")
  endforeach()
  _cuda_quirks_load_folders("${folders}" FALSE)
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Sets <out> to the value of the option <name> that the user wrote as <given>, or stops.
function(_cuda_quirks_read_option out name given)
  string(TOUPPER "${given}" value)
  string(TOLOWER "${given}" items)
  string(REGEX MATCHALL "[^;, \t\r\n]+" items "${items}")
  if(name STREQUAL "PATH")
    _cuda_quirks_read_path(value "${given}")
  elseif(name MATCHES "ABLE$")
    _cuda_quirks_check_ids(CUDA_QUIRKS_${name} "${items}")
    set(value "${items}")
  elseif(name STREQUAL "CACHE_DIR")
    get_filename_component(value "${given}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  elseif(name STREQUAL "ARCHITECTURES")
    list(TRANSFORM items REPLACE "^sm_|\\." "" OUTPUT_VARIABLE value)
    if(NOT "${value};" MATCHES "^(([1-9][0-9]+[af]?(-real|-virtual)?;)+|(all|all-major|native);)$")
      _cuda_quirks_stop(
        "CUDA_QUIRKS_ARCHITECTURES is '${given}'. Give a list such as '80-real;90a;100', \
or one of all, all-major and native."
      )
    endif()
  elseif(name STREQUAL "HOST_COMPILER")
    get_filename_component(value "${given}" PROGRAM)
    if(NOT IS_ABSOLUTE "${value}" OR NOT EXISTS "${value}" OR IS_DIRECTORY "${value}")
      _cuda_quirks_stop(
        "CUDA_QUIRKS_HOST_COMPILER is '${given}', which is not a program. \
Give the absolute path of a C++ compiler, or its name on PATH."
      )
    endif()
  elseif(name STREQUAL "PROBE")
    if(NOT value MATCHES "^(AUTO|ALL|NONE)$")
      _cuda_quirks_stop("CUDA_QUIRKS_PROBE is '${given}'. Valid values: AUTO, ALL, NONE.")
    endif()
  elseif(value MATCHES "^(1|ON|YES|TRUE|Y)$")
    set(value ON)
  elseif(value MATCHES "^(0|OFF|NO|FALSE|N)$")
    set(value OFF)
  else()
    _cuda_quirks_stop("CUDA_QUIRKS_${name} is '${given}'. Valid values: ON, OFF.")
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()
