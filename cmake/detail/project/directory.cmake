# Reads one directory, from within it: the toolchain and flags that its targets start from, as a
# record called its profile, and the targets themselves.

# Sets <out> to the options in add_definitions of this directory that are not definitions.
function(_cuda_quirks_stray_options out)
  get_property(_cuda_quirks_value DIRECTORY PROPERTY _CUDA_QUIRKS_DEFINE_FLAGS)
  set(flags "${_cuda_quirks_value}")
  list(REMOVE_ITEM flags "")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Sets <out> to a record of how this directory compiles <language> in <config>: its options, the
# folders that CMake leaves out, and the dialects that CMake can ask for.
function(_cuda_quirks_language_profile out graph language config)
  _cuda_quirks_scope_options(options ${language} "${config}")
  _cuda_quirks_get(early "${_CUDA_QUIRKS_LANGUAGE}:options")
  if(language STREQUAL "CUDA" AND NOT early STREQUAL "")
    list(REMOVE_ITEM options ${early})
    list(PREPEND options ${early})
  endif()
  _cuda_quirks_stray_options(stray)
  list(JOIN stray " " stray)
  _cuda_quirks_options(stray "${stray}")
  set(dialects "")
  _cuda_quirks_get(pattern cmake:dialect_option)
  foreach(
    year
    IN
    ITEMS 98 03 11 14 17 20 23 26
  )
    string(REPLACE "<LANG>" ${language}${year} option "${pattern}")
    if(NOT "${${option}}" STREQUAL "")
      list(APPEND dialects ${year})
    endif()
  endforeach()
  get_directory_property(definitions COMPILE_DEFINITIONS)
  _cuda_quirks_evaluate(definitions "${definitions}" ${language} "${config}")
  list(TRANSFORM definitions PREPEND D)
  get_property(_cuda_quirks_value DIRECTORY PROPERTY _CUDA_QUIRKS_SYSTEM_FOLDERS)
  _cuda_quirks_evaluate(system "${_cuda_quirks_value}" ${language} "${config}")
  _cuda_quirks_folder_items(system ${graph} "${system}" TRUE)
  list(FILTER system INCLUDE REGEX "^S")
  list(APPEND definitions ${system})
  set(implicit ${CMAKE_${language}_IMPLICIT_INCLUDE_DIRECTORIES} /usr/include)
  _cuda_quirks_append(${graph}:implicit "${implicit}")
  _cuda_quirks_folders_in(folders "${options};${stray}")
  _cuda_quirks_append(${graph}:folders "${folders}")
  _cuda_quirks_cmake_value(default default_dialect ${language})
  _cuda_quirks_record(
    profile
    flags "${options}" stray "${stray}" items "${definitions}" implicit "${implicit}"
    dialects "${dialects}" default_dialect "${default}"
  )
  set(${out} ${profile} PARENT_SCOPE)
endfunction()

# Sets <out> to the profile of this directory in <graph>. Directories that say the same share one.
function(_cuda_quirks_profile out graph)
  _cuda_quirks_fields(${graph} config settings)
  string(TOUPPER "${config}" upper)
  get_directory_property(key COMPILE_DEFINITIONS)
  foreach(property IN ITEMS _CUDA_QUIRKS_DEFINE_FLAGS _CUDA_QUIRKS_SYSTEM_FOLDERS)
    get_property(_cuda_quirks_value DIRECTORY PROPERTY ${property})
    string(APPEND key "|${_cuda_quirks_value}")
  endforeach()
  foreach(language IN ITEMS C CXX CUDA)
    string(APPEND key "|${CMAKE_${language}_COMPILER_LOADED}|${CMAKE_${language}_FLAGS}")
    string(APPEND key "|${CMAKE_${language}_FLAGS_${upper}}")
  endforeach()
  string(APPEND key "|${CUDAToolkit_INCLUDE_DIRS}|${CUDA_TOOLKIT_INCLUDE}|${_CUDA_QUIRKS_CMP0104}")
  string(APPEND key "|${_CUDA_QUIRKS_LANGUAGE}|${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES}")
  _cuda_quirks_get(profile "${graph}:profile:${key}")
  if(profile STREQUAL "")
    _cuda_quirks_host_toolchain(toolchain ${settings} "${config}")
    _cuda_quirks_language_profile(cxx ${graph} CXX "${config}")
    set(cuda "")
    set(half "")
    if(CMAKE_CUDA_COMPILER_LOADED)
      _cuda_quirks_language_profile(cuda ${graph} CUDA "${config}")
      _cuda_quirks_get(options ${cuda}:flags)
      _cuda_quirks_get(kept "${_CUDA_QUIRKS_LANGUAGE}:options")
      _cuda_quirks_cuda_half(half "${options}" "${kept}")
      _cuda_quirks_cmake_value(toolkit toolkit_library_dirs)
      _cuda_quirks_get(picked "${_CUDA_QUIRKS_LANGUAGE}:picked_host")
      _cuda_quirks_record(
        changes
        host_library_dirs "${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES}"
        toolkit_library_dirs "${toolkit}" picked_host "${picked}"
      )
      _cuda_quirks_merge(half ${half} ${changes})
      _cuda_quirks_append(${graph}:halves ${half})
    endif()
    set(enabled "")
    foreach(language IN ITEMS CUDA CXX C)
      if(CMAKE_${language}_COMPILER_LOADED)
        list(APPEND enabled ${language})
      endif()
    endforeach()
    string(COMPARE EQUAL "${_CUDA_QUIRKS_CMP0104}" NEW strict)
    _cuda_quirks_cmake_value(native native_architectures)
    _cuda_quirks_record(
      profile
      toolchain ${toolchain} half "${half}" CUDA "${cuda}" CXX ${cxx} needs_architectures ${strict}
      cmake_native "${native}" early "${_CUDA_QUIRKS_LANGUAGE}" enabled "${enabled}"
    )
    _cuda_quirks_set("${graph}:profile:${key}" ${profile})
  endif()
  set(${out} ${profile} PARENT_SCOPE)
endfunction()

# Sets <out> to whether this directory is a part of the default build.
function(_cuda_quirks_directory_built out)
  set(dir "${CMAKE_CURRENT_BINARY_DIR}")
  set(built TRUE)
  while(built AND NOT dir STREQUAL "")
    get_directory_property(excluded DIRECTORY "${dir}" EXCLUDE_FROM_ALL)
    get_directory_property(dir DIRECTORY "${dir}" PARENT_DIRECTORY)
    if(excluded)
      set(built FALSE)
    endif()
  endwhile()
  set(${out} ${built} PARENT_SCOPE)
endfunction()

# Reads <target>, of <type>, into <graph>. Its <place> is the profile of its directory, and whether
# that is built.
function(_cuda_quirks_read_target graph target type place)
  set(key "cuda_quirks:${graph}:${target}")
  if(type STREQUAL "INTERFACE_LIBRARY")
    _cuda_quirks_read_node(node ${graph} "${target}" "${target}" "")
  else()
    get_property(_cuda_quirks_value TARGET "${target}" PROPERTY SOURCES)
    set(sources "${_cuda_quirks_value}")
    if(sources MATCHES "\\$<")
      _cuda_quirks_property_items(items ${graph} C "${sources}" "${target}" 0)
      _cuda_quirks_lettered(sources "${items_CXX}" C)
    endif()
    if("${type} ${sources};" MATCHES "^(STATIC|OBJECT).*\\.cu;")
      _cuda_quirks_read_node(node ${graph} "${target}" "${target}" "${place};cuda")
      set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:${node}:location" cuda:library)
      set_property(GLOBAL PROPERTY cuda_quirks:${graph}:cuda_items cuda:library)
    else()
      _cuda_quirks_read_node(node ${graph} "${target}" "${target}" "${place}")
    endif()
    set_property(GLOBAL PROPERTY "${key}:sources" "${sources}")
    set_property(GLOBAL APPEND PROPERTY cuda_quirks:${graph}:targets "${target}")
  endif()
  set_property(GLOBAL PROPERTY "${key}:node" "${node}")
  set_property(
    GLOBAL
    PROPERTY "cuda_quirks:${graph}:${CMAKE_CURRENT_BINARY_DIR}>${target}" "${node}"
  )
endfunction()

# Reads the targets of this directory into each of <graphs>.
function(_cuda_quirks_read_directory graphs)
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  _cuda_quirks_directory_built(built)
  foreach(graph IN LISTS graphs)
    _cuda_quirks_profile(profile ${graph})
    _cuda_quirks_append(${graph}:profiles ${profile})
    foreach(target IN LISTS targets)
      set_property(
        GLOBAL
        PROPERTY "cuda_quirks:${graph}:${CMAKE_CURRENT_BINARY_DIR}>${target}" "${target}@"
      )
    endforeach()
    foreach(target IN LISTS targets)
      get_target_property(type "${target}" TYPE)
      if(type MATCHES "EXECUTABLE|LIBRARY")
        _cuda_quirks_read_target(${graph} "${target}" ${type} "${profile};${built}")
      endif()
    endforeach()
    _cuda_quirks_read_outside(${graph})
  endforeach()
endfunction()
