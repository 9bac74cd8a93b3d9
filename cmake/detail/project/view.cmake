# Works out how some sources of a target are compiled: their view, and their toolchain.
#
# A view is a record of definitions, folders, system_folders, forced headers and a shape. A shape is
# a record of the options, and of the traits that a quirk can read.

# Sets <out> to the items of <items> that have <letter>, without it.
function(_cuda_quirks_lettered out items letter)
  list(FILTER items INCLUDE REGEX "^${letter}")
  list(TRANSFORM items REPLACE "^${letter}(.*)$" "\\1")
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Sets <out> to the options that the items of a COMPILE_OPTIONS property make.
function(_cuda_quirks_property_options out items)
  if(items MATCHES "SHELL:")
    set(spelled "${items}")
    set(items "")
    foreach(item IN LISTS spelled)
      if(item MATCHES "^SHELL:(.*)$")
        _cuda_quirks_tokens(item "${CMAKE_MATCH_1}")
      endif()
      list(APPEND items ${item})
    endforeach()
  endif()
  _cuda_quirks_pair(options "${items}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the year of the dialect that a target asks CMake for, or to nothing, and <out>_given
# to the one that CMake then puts in the command. <standard> is its property, <features> its
# features, and <profile> that of its language.
function(_cuda_quirks_requested_dialect out profile standard features)
  _cuda_quirks_fields(${profile} dialects default_dialect)
  string(REGEX MATCHALL "_std_[0-9]+" years "${features}")
  string(REGEX MATCHALL "[0-9]+" years "${years};${standard}")
  foreach(list IN ITEMS years dialects default_dialect)
    list(TRANSFORM ${list} REPLACE "^(..)$" "20\\1")
    list(TRANSFORM ${list} REPLACE "^2098$" 1998)
  endforeach()
  list(SORT years ORDER DESCENDING)
  string(REGEX MATCH "^[0-9]+" asked "${years}")
  set(given "")
  foreach(year IN LISTS dialects)
    if(year LESS_EQUAL asked)
      set(given ${year})
    endif()
  endforeach()
  if(standard STREQUAL "" AND given LESS_EQUAL default_dialect)
    set(given "")
  endif()
  set(${out} "${asked}" PARENT_SCOPE)
  set(${out}_given "${given}" PARENT_SCOPE)
  set(${out}_default "${default_dialect}" PARENT_SCOPE)
endfunction()

# Sets <out> to the shape of sources of <language> under <profile>. <items> are their lettered
# options and features, and <traits> is a record of their target's properties.
function(_cuda_quirks_shape out profile language items traits)
  _cuda_quirks_fields(${traits} standard compile_flags source_options)
  _cuda_quirks_get(base ${profile}:${language})
  _cuda_quirks_fields("${base}" flags stray)
  _cuda_quirks_lettered(own "${items}" O)
  _cuda_quirks_property_options(own "${own}")
  _cuda_quirks_lettered(maybe "${items}" "\\?O")
  _cuda_quirks_property_options(maybe "${maybe}")
  _cuda_quirks_options(compile_flags "${compile_flags}")
  set(letter "Fcxx")
  if(language STREQUAL "CUDA" AND items MATCHES "Fcuda_std|Fcxx_std")
    set(letter "F(cuda|cxx)")
  endif()
  list(FILTER items INCLUDE REGEX "^${letter}")
  _cuda_quirks_requested_dialect(asked "${base}" "${standard}" "${items}")
  set(dialect_option "")
  if(NOT asked_given STREQUAL "")
    _cuda_quirks_get(toolchain ${profile}:toolchain)
    _cuda_quirks_get(msvc ${toolchain}:msvc)
    if(language STREQUAL "CUDA")
      set(msvc FALSE)
    endif()
    string(SUBSTRING ${asked_given} 2 2 year)
    _cuda_quirks_spell_standard(dialect_option ${year} "${msvc}")
  endif()
  # CMake 3.26 moved its own -std from after the target's options to before them.
  if(CMAKE_VERSION VERSION_LESS 3.26)
    set(
      options
      ${flags}
      ${stray}
      ${compile_flags}
      ${own}
      ${dialect_option}
      ${source_options}
    )
  else()
    set(
      options
      ${flags}
      ${dialect_option}
      ${stray}
      ${compile_flags}
      ${own}
      ${source_options}
    )
  endif()
  _cuda_quirks_dialect_in(flagged "${flags};${stray};${compile_flags};${own}")
  _cuda_quirks_dialect_in(dialect "${options}")
  if(maybe MATCHES "-std[ =]")
    set(dialect "")
  elseif(dialect STREQUAL "")
    set(dialect "${asked_default}")
  endif()
  _cuda_quirks_fields(${profile} needs_architectures cmake_native)
  _cuda_quirks_record(
    shape
    options "${options}" maybe_options "${maybe}" dialect "${dialect}" dialect_asked "${asked}"
    flagged "${flagged}" needs_architectures ${needs_architectures} cmake_native "${cmake_native}"
  )
  _cuda_quirks_merge(shape ${traits} ${shape})
  set(${out} ${shape} PARENT_SCOPE)
endfunction()

# Sets <out> to the view of sources with <shape> and the lettered <items>, and <out>_flags to their
# options that can matter. CMake leaves the folders <implicit> out of commands. The options in
# <kept> are those of early fixes.
function(_cuda_quirks_view out graph shape items implicit kept)
  _cuda_quirks_lettered(definitions "${items}" D)
  _cuda_quirks_lettered(folders "${items}" I)
  list(REMOVE_ITEM folders ${implicit} "")
  set(system "")
  set(mattering "")
  set(forced "")
  if(items MATCHES "(^|;)[SMP]")
    _cuda_quirks_lettered(marked "${items}" S)
    set(system "${folders}")
    list(REMOVE_ITEM folders ${marked} "")
    list(REMOVE_ITEM system ${folders} "")
    _cuda_quirks_lettered(mattering "${items}" M)
    _cuda_quirks_lettered(forced "${items}" P)
    list(TRANSFORM forced REPLACE "^[<\"](.*).$" "\\1")
  endif()
  _cuda_quirks_record(
    view
    shape ${shape} definitions "${definitions}" folders "${folders}" system_folders "${system}"
    forced "${forced}"
  )
  _cuda_quirks_get(options ${shape}:options)
  _cuda_quirks_options_that_matter(own "${options}" "${kept}")
  if(own MATCHES "(^|;|=)(-include|--pre-include)")
    # That header is read by every probe, and may need any folder or macro of the target's.
    set(mattering ${folders} ${system})
  else()
    list(FILTER definitions INCLUDE REGEX "^_")
  endif()
  list(TRANSFORM definitions PREPEND -D OUTPUT_VARIABLE flags)
  foreach(folder IN LISTS mattering)
    if(folder IN_LIST folders)
      list(APPEND flags "-I${folder}")
    elseif(folder IN_LIST system)
      list(APPEND flags "-isystem ${folder}")
    endif()
  endforeach()
  list(APPEND flags ${own})
  if(options MATCHES "-I|-isystem|--include-path|--system-include")
    _cuda_quirks_folders_in(named "${options}")
    _cuda_quirks_append(${graph}:folders "${named}")
  endif()
  set(${out} ${view} PARENT_SCOPE)
  set(${out}_flags "${flags}" PARENT_SCOPE)
endfunction()
