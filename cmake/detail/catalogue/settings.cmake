# The CUDA_QUIRKS_* options, read and checked. They reach the judge as one record, the settings.

# Sets <out> to the names of the options, without their prefix. PATH is first: it brings more ids.
function(_cuda_quirks_option_names out)
  set(
    ${out}
    "PATH;DISABLE;ENABLE;PROBE;STRICT;REQUIRE_GPU;CACHE_DIR;ARCHITECTURES;HOST_COMPILER"
    PARENT_SCOPE
  )
endfunction()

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

# Sets <out> to the settings, with the options that are visible in this scope. One that is unset
# here keeps its value from elsewhere. A value from the environment is remembered in the cache,
# because the build tool runs CMake again in whatever environment it has.
function(_cuda_quirks_settings out)
  _cuda_quirks_get(settings settings)
  if(settings STREQUAL "")
    set(settings defaults)
  endif()
  _cuda_quirks_option_names(names)
  foreach(name IN LISTS names)
    if(
      NOT DEFINED CUDA_QUIRKS_${name}
      AND NOT DEFINED ENV{CUDA_QUIRKS_${name}}
      AND NOT DEFINED CACHE{_CUDA_QUIRKS_ENV_${name}}
    )
      continue()
    elseif(DEFINED ENV{CUDA_QUIRKS_${name}})
      set(
        _CUDA_QUIRKS_ENV_${name}
        "$ENV{CUDA_QUIRKS_${name}}"
        CACHE INTERNAL
        "From the environment"
      )
    endif()
    set(given "${CUDA_QUIRKS_${name}}")
    if(given STREQUAL "")
      set(given "$CACHE{_CUDA_QUIRKS_ENV_${name}}")
    endif()
    if(given MATCHES "[^ \t\r\n]")
      string(STRIP "${given}" given)
      _cuda_quirks_read_option(value ${name} "${given}")
      _cuda_quirks_get(old ${settings}:${name})
      if(NOT old STREQUAL value)
        _cuda_quirks_with(settings ${settings} ${name} "${value}")
      endif()
    endif()
  endforeach()
  _cuda_quirks_set(settings ${settings})
  set(${out} ${settings} PARENT_SCOPE)
endfunction()

# Sets <out> to whether the fix of <id> may be applied: it is not opt-in, or the user opted in.
function(_cuda_quirks_fix_allowed out settings id)
  _cuda_quirks_fields(quirk/${id} KIND ENABLED_WITH)
  _cuda_quirks_fields(${settings} ENABLE DISABLE)
  set(${out} FALSE PARENT_SCOPE)
  if(id IN_LIST DISABLE)
    return()
  elseif(
    NOT KIND STREQUAL "opt-in"
    OR id IN_LIST ENABLE
    OR (ENABLED_WITH AND ENABLED_WITH IN_LIST ENABLE)
  )
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
