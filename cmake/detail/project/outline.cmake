# Reads the properties of a target as lettered items. Each carries a letter for its kind:
#   O option   D definition   I include folder   S a folder is a system one   M a folder can matter
#   F feature  C source       P precompiled header   A applied id, or *   H it has our headers
# and a ? before that letter where only the generator can tell.
#
# An outline is what a target says of itself apart from its include folders, sources and libraries.
# Most targets of a project share one, which is worked out once.

# Sets <out> to the lettered items of the include <folders>; as system ones if <system>.
function(_cuda_quirks_folder_items out graph folders system)
  set(items "")
  foreach(folder IN LISTS folders)
    get_cmake_property(known "cuda_quirks:${graph}:folder:${folder}")
    if(NOT known)
      get_filename_component(path "${folder}" ABSOLUTE)
      _cuda_quirks_folder_role(role "${path}")
      set(known "I${path}")
      if(role)
        string(APPEND known ";M${path}")
      endif()
      set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:folder:${folder}" "${known}")
      set_property(GLOBAL APPEND PROPERTY "cuda_quirks:${graph}:folders" "${path}")
    endif()
    list(APPEND items ${known})
  endforeach()
  if(system)
    set(marks "${items}")
    list(FILTER marks INCLUDE REGEX "^I")
    list(TRANSFORM marks REPLACE "^I(.*)" "S\\1")
    list(APPEND items ${marks})
  endif()
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Sets <out> to the items, with <letter>, that the property <text> gives for <language>. Its folders
# are system ones if <imported>.
function(_cuda_quirks_letter_items out graph letter text language imported)
  get_cmake_property(config cuda_quirks:${graph}:config)
  _cuda_quirks_evaluate(items "${text}" ${language} "${config}")
  if(letter STREQUAL "I")
    _cuda_quirks_folder_items(items ${graph} "${items}" "${imported}")
  elseif(letter STREQUAL "S")
    _cuda_quirks_folder_items(items ${graph} "${items}" TRUE)
    list(FILTER items INCLUDE REGEX "^S")
  else()
    list(TRANSFORM items PREPEND ${letter})
  endif()
  list(TRANSFORM items_maybe PREPEND ?${letter})
  list(APPEND items ${items_maybe})
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Sets <out>_CXX and <out>_CUDA to the items of the property <text>, with <letter>. <name> is its
# target, unless the property is one that it passes on.
function(_cuda_quirks_property_items out graph letter text name imported)
  if(text MATCHES "\\$<")
    if(NOT name STREQUAL "")
      string(
        REGEX REPLACE "\\$<TARGET_PROPERTY:([A-Za-z0-9_]+)>"
        "$<TARGET_PROPERTY:${name},\\1>"
        text
        "${text}"
      )
    endif()
    set(key "cuda_quirks:${graph}:${CMAKE_CURRENT_BINARY_DIR}:${letter}${imported}:${text}")
    get_cmake_property(items "${key}")
    if(NOT items)
      _cuda_quirks_letter_items(items ${graph} ${letter} "${text}" CXX ${imported})
      set_property(GLOBAL PROPERTY "${key}" "${items}")
    endif()
    if(text MATCHES "COMPILE_LANG|TARGET_PROPERTY")
      set(${out}_CXX "${items}" PARENT_SCOPE)
      _cuda_quirks_set(${graph}:by_language TRUE)
      _cuda_quirks_letter_items(items ${graph} ${letter} "${text}" CUDA ${imported})
      set(${out}_CUDA "${items}" PARENT_SCOPE)
      return()
    endif()
  elseif(letter STREQUAL "I")
    _cuda_quirks_folder_items(items ${graph} "${text}" ${imported})
  else()
    _cuda_quirks_letter_items(items ${graph} ${letter} "${text}" CXX ${imported})
  endif()
  set(${out}_CXX "${items}" PARENT_SCOPE)
  set(${out}_CUDA "${items}" PARENT_SCOPE)
endfunction()

# Stores in <outline> the items that the target <name> passes on, as passes_<language>, and unless
# it is <imported> those that it has, as own_<language>.
function(_cuda_quirks_read_items outline graph name imported)
  set(letters "O;D;F;P;C;S")
  set(
    properties
    "COMPILE_OPTIONS;COMPILE_DEFINITIONS;COMPILE_FEATURES;PRECOMPILE_HEADERS;SOURCES;\
SYSTEM_INCLUDE_DIRECTORIES"
  )
  foreach(letter property IN ZIP_LISTS letters properties)
    get_target_property(text "${name}" INTERFACE_${property})
    if(text)
      _cuda_quirks_property_items(items ${graph} ${letter} "${text}" "" ${imported})
      _cuda_quirks_append(${outline}:passes_CXX "${items_CXX}")
      _cuda_quirks_append(${outline}:passes_CUDA "${items_CUDA}")
      if(letter STREQUAL "C")
        _cuda_quirks_set(${graph}:passes_sources TRUE)
      endif()
    endif()
    if(imported OR letter STREQUAL "C")
      continue()
    elseif(letter STREQUAL "S")
      set(property _CUDA_QUIRKS_SYSTEM_FOLDERS)
    endif()
    get_target_property(text "${name}" ${property})
    if(text)
      _cuda_quirks_property_items(items ${graph} ${letter} "${text}" "${name}" 0)
      _cuda_quirks_append(${outline}:own_CXX "${items_CXX}")
      _cuda_quirks_append(${outline}:own_CUDA "${items_CUDA}")
    endif()
  endforeach()
endfunction()

# Works out the <outline> of the target <name>. Besides its items that has link_folders, which it
# passes on, and link_items, which come before its libraries; both end in a semicolon.
function(_cuda_quirks_read_outline outline graph name imported)
  get_cmake_property(config cuda_quirks:${graph}:config)
  _cuda_quirks_get(passed "applied_interface:${name}")
  _cuda_quirks_get(own "applied:${name}")
  if(name STREQUAL "CudaQuirks::headers")
    set(passed H)
  endif()
  foreach(language IN ITEMS CXX CUDA)
    set_property(GLOBAL PROPERTY cuda_quirks:${outline}:passes_${language} "${passed}")
    set_property(GLOBAL PROPERTY cuda_quirks:${outline}:own_${language} "${own}")
  endforeach()
  _cuda_quirks_read_items(${outline} ${graph} "${name}" ${imported})
  get_target_property(text "${name}" INTERFACE_LINK_DIRECTORIES)
  set(folders "")
  if(text)
    _cuda_quirks_evaluate(folders "${text}" LINK "${config}")
    list(TRANSFORM folders PREPEND -L)
  endif()
  set(items "")
  if(NOT imported)
    _cuda_quirks_other_link_items(items "${name}" "${config}")
  endif()
  set_property(GLOBAL PROPERTY cuda_quirks:${outline}:link_folders "${folders};")
  set_property(GLOBAL PROPERTY cuda_quirks:${outline}:link_items "${items};")
endfunction()

# Sets <out> to the outline of the target <name> in <graph>. It stands for every property named
# here, so whatever is remembered for one target with it holds for the others.
function(_cuda_quirks_outline out graph name imported)
  set(
    properties
    "TYPE;EXCLUDE_FROM_ALL;COMPILE_OPTIONS;COMPILE_DEFINITIONS;COMPILE_FEATURES;COMPILE_FLAGS;\
PRECOMPILE_HEADERS;CXX_STANDARD;CUDA_STANDARD;CUDA_ARCHITECTURES;CUDA_SEPARABLE_COMPILATION;\
CUDA_RESOLVE_DEVICE_SYMBOLS;CUDA_RUNTIME_LIBRARY;LINK_FLAGS;LINK_OPTIONS;LINK_DIRECTORIES;\
INTERFACE_COMPILE_OPTIONS;INTERFACE_COMPILE_DEFINITIONS;INTERFACE_COMPILE_FEATURES;\
INTERFACE_PRECOMPILE_HEADERS;INTERFACE_SOURCES;INTERFACE_SYSTEM_INCLUDE_DIRECTORIES;\
INTERFACE_LINK_DIRECTORIES;_CUDA_QUIRKS_SYSTEM_FOLDERS"
  )
  foreach(property IN LISTS properties)
    get_target_property(${property} "${name}" ${property})
  endforeach()
  string(REPLACE ";" "@|@" text "@${properties}@")
  string(CONFIGURE "${text}" text @ONLY)
  if(imported OR text MATCHES "\\$<TARGET_PROPERTY:[A-Za-z0-9_]+>")
    string(APPEND text "|${CMAKE_CURRENT_BINARY_DIR}|${name}")
  elseif(text MATCHES "\\$<[A-Z_]*(TARGET|COMPILER|_ID)")
    string(APPEND text "|${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  get_cmake_property(own "cuda_quirks:applied:${name}")
  get_cmake_property(passed "cuda_quirks:applied_interface:${name}")
  string(
    MD5 outline
    "${graph}|${text}|${own}|${passed}|${CMAKE_EXE_LINKER_FLAGS}|${CMAKE_SHARED_LINKER_FLAGS}|\
${CMAKE_MODULE_LINKER_FLAGS}"
  )
  get_cmake_property(known cuda_quirks:${outline}:link_items)
  if(NOT known)
    _cuda_quirks_read_outline(${outline} ${graph} "${name}" ${imported})
  endif()
  set(${out} ${outline} PARENT_SCOPE)
endfunction()
