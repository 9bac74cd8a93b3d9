# Surveys the project as it is now, and sorts what it compiles into groups.
#
# A member is some sources of one target, in one language and one configuration. Members with the
# same toolchain are a group, so the order of directories decides nothing.

# Adds the member <name> of <graph> to the group of the record <setting>: its kind, language,
# toolchain and wanted ids. Its named ids follow, and the cuda_wrap_srcs call that it is, if any.
function(_cuda_quirks_add_member graph setting name view built sources)
  get_cmake_property(config cuda_quirks:${graph}:config)
  get_cmake_property(survey cuda_quirks:${graph}:survey)
  set(named "${ARGV6}")
  set(wrap "${ARGV7}")
  string(MD5 member "${ARGV}")
  foreach(
    field
    IN
    ITEMS name graph config view built sources named wrap
  )
    set_property(GLOBAL PROPERTY cuda_quirks:${member}:${field} "${${field}}")
  endforeach()
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:${survey}:settings_seen ${setting})
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:${survey}:${setting}:members ${member})
endfunction()

# Sets <out> to the ids that may fix a target with the lettered <items>, or to *; <out>_named to the
# ids that were named for it; and <out>_applied to whether the project asked for anything of ours.
function(_cuda_quirks_wanted out items)
  _cuda_quirks_lettered(named "${items}" A)
  _cuda_quirks_get(whole whole_project)
  _cuda_quirks_get(prepared prepared)
  set(wants "${named}")
  set(applied FALSE)
  if(NOT named STREQUAL "" OR "H" IN_LIST items)
    set(applied TRUE)
  endif()
  if(whole OR "*" IN_LIST named)
    set(wants *)
  else()
    _cuda_quirks_get(ids ids)
    _cuda_quirks_get(early early_ids)
    foreach(id IN LISTS ids)
      _cuda_quirks_get(kind quirk/${id}:KIND)
      if((prepared AND id IN_LIST early) OR (kind STREQUAL "helper" AND "H" IN_LIST items))
        list(APPEND wants ${id})
      endif()
    endforeach()
  endif()
  set(${out} "${wants}" PARENT_SCOPE)
  set(${out}_named "${named}" PARENT_SCOPE)
  set(${out}_applied ${applied} PARENT_SCOPE)
endfunction()

# Sets <out> to the toolchain of <profile> in <graph>. A directory without CUDA borrows another's.
function(_cuda_quirks_base_toolchain out graph profile)
  _cuda_quirks_fields(${profile} toolchain half)
  if(half STREQUAL "")
    _cuda_quirks_get(half ${graph}:halves)
    string(REGEX MATCH "^[^;]+" half "${half}")
  endif()
  if(NOT half STREQUAL "")
    _cuda_quirks_merge(toolchain ${toolchain} ${half})
  endif()
  set(${out} ${toolchain} PARENT_SCOPE)
endfunction()

# Sets <out> to the setting of sources of <language> with the lettered <items> and the record
# <traits> under <profile>; then their shape, the record of their language's profile, and the ids
# named for them. <out>_whole says whether it takes all of the items to tell.
function(_cuda_quirks_setting out graph profile language items traits)
  set(as ${language})
  if(NOT language STREQUAL "CUDA")
    set(as CXX)
  endif()
  set(common "${items}")
  list(FILTER common INCLUDE REGEX "^(\\??O|[FAH])")
  string(MD5 part "${graph} ${profile} ${as} ${traits} ${common}")
  _cuda_quirks_fields(${part} shape wants named)
  if(shape STREQUAL "")
    _cuda_quirks_wanted(wants "${common}")
    set(named "${wants_named}")
    _cuda_quirks_with(traits ${traits} applied ${wants_applied})
    _cuda_quirks_shape(shape ${profile} ${as} "${common}" ${traits})
    _cuda_quirks_set(${part}:shape ${shape})
    _cuda_quirks_set(${part}:wants "${wants}")
    _cuda_quirks_set(${part}:named "${named}")
  endif()
  _cuda_quirks_get(base ${profile}:${as})
  _cuda_quirks_get(implicit ${base}:implicit)
  _cuda_quirks_get(more ${base}:items)
  _cuda_quirks_get(early ${profile}:early)
  _cuda_quirks_fields("${early}" options inherits marks)
  _cuda_quirks_view(view ${shape} "${items};${more}" "${implicit}")
  _cuda_quirks_view_flags(view_flags ${graph} ${view} "${items};${more}" "${options}")
  set(${out}_whole ${view_flags_whole} PARENT_SCOPE)
  _cuda_quirks_get(setting "${part}:${language}:${view_flags}")
  if(setting STREQUAL "")
    _cuda_quirks_base_toolchain(toolchain ${graph} ${profile})
    _cuda_quirks_record(changes language ${language})
    if(language STREQUAL as)
      _cuda_quirks_record(changes language ${language} flags_${language} "${view_flags}")
    endif()
    _cuda_quirks_merge(toolchain ${toolchain} ${changes})
    if(NOT language STREQUAL "CUDA")
      set(marks "")
    endif()
    _cuda_quirks_record(
        setting
        kind target language ${language} toolchain ${toolchain} wants "${wants}"
        inherits "${inherits}" marks "${marks}"
    )
    _cuda_quirks_set("${part}:${language}:${view_flags}" ${setting})
  endif()
  set(${out} ${setting} ${shape} ${base} ${named} PARENT_SCOPE)
endfunction()

# Sets <out> to the lettered items that <target> compiles <language> with, in <graph>.
function(_cuda_quirks_items_of out graph target language)
  get_property(_cuda_quirks_own GLOBAL PROPERTY "cuda_quirks:${graph}:${target}:own_${language}")
  get_property(_cuda_quirks_direct GLOBAL PROPERTY "cuda_quirks:${graph}:${target}:direct")
  get_property(_cuda_quirks_more GLOBAL PROPERTY "cuda_quirks:applied:${target}")
  get_property(_cuda_quirks_value TARGET "${target}" PROPERTY _CUDA_QUIRKS_SYSTEM_FOLDERS)
  if(_cuda_quirks_value)
    _cuda_quirks_get(config ${graph}:config)
    _cuda_quirks_evaluate(system "${_cuda_quirks_value}" ${language} "${config}")
    _cuda_quirks_folder_items(system ${graph} "${system}" TRUE)
    list(FILTER system INCLUDE REGEX "^S")
    list(APPEND _cuda_quirks_more ${system})
  endif()
  _cuda_quirks_gather(
    items
    ${graph}
    "${_cuda_quirks_own};${_cuda_quirks_more}"
    "${_cuda_quirks_direct}"
    passes_${language}
  )
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Sets <out> to the record of what <target> says of its sources of <language>, which have <options>
# of their own. It compiles <languages>.
function(_cuda_quirks_traits out target language languages options)
  set(names "TYPE;COMPILE_FLAGS;CXX_STANDARD;CUDA_STANDARD;CUDA_ARCHITECTURES")
  foreach(name IN LISTS names)
    get_target_property(${name} "${target}" ${name})
  endforeach()
  set(key "${TYPE}|${COMPILE_FLAGS}|${CXX_STANDARD}|${CUDA_STANDARD}|${CUDA_ARCHITECTURES}")
  string(APPEND key "|${language}|${languages}|${options}")
  get_cmake_property(traits "cuda_quirks:traits:${key}")
  if(traits)
    set(${out} ${traits} PARENT_SCOPE)
    return()
  endif()
  foreach(name IN LISTS names)
    string(REPLACE ${name}-NOTFOUND "" ${name} "${${name}}")
  endforeach()
  if(NOT language STREQUAL "CUDA")
    set(CUDA_ARCHITECTURES "")
  elseif(NOT CUDA_STANDARD STREQUAL "")
    set(CXX_STANDARD "${CUDA_STANDARD}")
  endif()
  _cuda_quirks_record(
    traits
    type ${TYPE} languages "${languages}" standard "${CXX_STANDARD}"
    architectures "${CUDA_ARCHITECTURES}" compile_flags "${COMPILE_FLAGS}"
    source_options "${options}"
  )
  _cuda_quirks_set("traits:${key}" ${traits})
  set(${out} ${traits} PARENT_SCOPE)
endfunction()

# Adds the members of <target> in <graph>. One that compiles nothing that we know is a member too,
# since it links.
function(_cuda_quirks_add_target graph target closely)
  set(node "cuda_quirks:${graph}:${target}")
  get_cmake_property(profile "${node}:profile")
  get_cmake_property(built "${node}:built")
  get_cmake_property(wrapped "${node}:wrapped")
  get_cmake_property(enabled cuda_quirks:${profile}:enabled)
  get_cmake_property(config cuda_quirks:${graph}:config)
  get_cmake_property(by_language cuda_quirks:${graph}:by_language)
  _cuda_quirks_items_of(items_CXX ${graph} "${target}" CXX)
  _cuda_quirks_lettered(sources "${items_CXX}" C)
  if(wrapped)
    list(REMOVE_ITEM sources ${wrapped})
    list(REMOVE_ITEM enabled CUDA)
  endif()
  _cuda_quirks_units(units "${target}" "${sources}" "${enabled}" "${config}" ${closely})
  get_target_property(excluded "${target}" EXCLUDE_FROM_ALL)
  if(NOT excluded MATCHES "^(|excluded-NOTFOUND)$")
    string(REGEX MATCH "^(0|OFF|FALSE|NO)$" built "${excluded}")
    string(REGEX REPLACE ".+" TRUE built "${built}")
  endif()
  foreach(unit IN LISTS units)
    set(language ${units_${unit}_language})
    set(own "${items_CXX}")
    if(by_language AND language STREQUAL "CUDA")
      _cuda_quirks_items_of(own ${graph} "${target}" CUDA)
    endif()
    list(FILTER own EXCLUDE REGEX "^\\??C")
    _cuda_quirks_traits(
      traits
      "${target}"
      ${language}
      "${units_languages}"
      "${units_${unit}_options}"
    )
    # Most targets differ only in folders and definitions that cannot matter.
    set(common "${own}")
    list(FILTER common EXCLUDE REGEX "^(\\??I|\\??D[^_])")
    string(MD5 key "${graph} ${profile} ${language} ${traits} ${common}")
    get_cmake_property(named cuda_quirks:${key})
    if(NOT named)
      _cuda_quirks_setting(named ${graph} ${profile} ${language} "${own}" ${traits})
      if(NOT named_whole)
        set_property(GLOBAL PROPERTY cuda_quirks:${key} "${named}")
      endif()
    endif()
    list(POP_FRONT named setting shape base)
    string(MD5 key "${shape} ${base} ${own}")
    get_cmake_property(view cuda_quirks:${key})
    if(NOT view)
      _cuda_quirks_fields(${base} items implicit)
      _cuda_quirks_view(view ${shape} "${own};${items}" "${implicit}")
      set_property(GLOBAL PROPERTY cuda_quirks:${key} ${view})
    endif()
    set(sources "${units_${unit}_sources}")
    _cuda_quirks_add_member(
      ${graph}
      ${setting}
      "${target}"
      ${view}
      "${built}"
      "${sources}"
      "${named}"
      ""
    )
  endforeach()
endfunction()

# Adds the member of <graph> for the record <wrap> of one cuda_wrap_srcs call. FindCUDA gives nvcc
# the folders and definitions of its target, all as plain -I, and none of its options.
function(_cuda_quirks_add_wrap graph wrap)
  _cuda_quirks_get(config ${graph}:config)
  _cuda_quirks_fields(${wrap} target toolchain folders options_${config} host_options_${config})
  _cuda_quirks_fields(${wrap} sources writable inherits marks)
  _cuda_quirks_folder_items(items ${graph} "${folders}" FALSE)
  set(type "")
  if(TARGET "${target}")
    get_target_property(type "${target}" TYPE)
    _cuda_quirks_items_of(more ${graph} "${target}" CXX)
    list(FILTER more INCLUDE REGEX "^[DIMAH]")
    list(APPEND items ${more})
  endif()
  _cuda_quirks_wanted(wants "${items}")
  _cuda_quirks_spread_host_options(host "${host_options_${config}}")
  _cuda_quirks_get(added ${wrap}:added)
  set(options "${added}")
  list(APPEND options ${options_${config}} ${host})
  _cuda_quirks_dialect_in(dialect "${options}")
  _cuda_quirks_record(
    shape
    options "${options}" dialect "${dialect}" type "${type}" languages CUDA applied ${wants_applied}
  )
  _cuda_quirks_view(view ${shape} "${items}" "")
  _cuda_quirks_view_flags(view_flags ${graph} ${view} "${items}" "${added}")
  _cuda_quirks_with(toolchain ${toolchain} flags_CUDA "${view_flags}")
  set(kind findcuda)
  if(NOT writable)
    set(kind unreachable)
  endif()
  _cuda_quirks_record(
    setting
    kind ${kind} language CUDA toolchain ${toolchain} wants "${wants}" inherits "${inherits}"
    marks "${marks}"
  )
  _cuda_quirks_add_member(
    ${graph}
    ${setting}
    "${target}"
    ${view}
    TRUE
    "${sources}"
    "${wants_named}"
    ${wrap}
  )
endfunction()

# Sets <out> to the graph of <survey> for each configuration, with every directory read into them.
function(_cuda_quirks_read_graphs out survey settings)
  _cuda_quirks_configurations(configs)
  set(graphs "")
  foreach(config IN LISTS configs)
    string(REGEX REPLACE "^-$" "" config "${config}")
    _cuda_quirks_record(
      graph
      survey ${survey} config "${config}" settings ${settings}
    )
    list(APPEND graphs ${graph})
  endforeach()
  _cuda_quirks_directories(dirs)
  foreach(dir IN LISTS dirs)
    get_directory_property(targets DIRECTORY "${dir}" BUILDSYSTEM_TARGETS)
    get_directory_property(cuda DIRECTORY "${dir}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
    list(GET graphs 0 graph)
    _cuda_quirks_get(halves ${graph}:halves)
    if(NOT targets STREQUAL "" OR dir STREQUAL CMAKE_CURRENT_BINARY_DIR OR (cuda AND NOT halves))
      _cuda_quirks_visit("${dir}" _cuda_quirks_read_directory "${graphs}")
    endif()
  endforeach()
  set(${out} "${graphs}" PARENT_SCOPE)
endfunction()

# Sets <out> to the groups of the project, <out>_spare to a group without members that has its first
# toolchain, and <out>_graphs to its graphs.
function(_cuda_quirks_survey out settings)
  _cuda_quirks_get(survey survey)
  string(APPEND survey s)
  _cuda_quirks_set(survey ${survey})
  _cuda_quirks_read_graphs(graphs ${survey} ${settings})
  _cuda_quirks_set(${survey}:graphs "${graphs}")
  _cuda_quirks_get(wraps wraps)
  _cuda_quirks_get(toolkit found_toolkit)
  foreach(graph IN LISTS graphs)
    foreach(wrap IN LISTS wraps)
      _cuda_quirks_fields(${wrap} target sources half)
      _cuda_quirks_append("${graph}:${target}:wrapped" "${sources}")
      _cuda_quirks_append(${graph}:halves ${half})
    endforeach()
    _cuda_quirks_fields(${graph} targets by_language halves)
    string(COMPARE NOTEQUAL "${halves}${toolkit}" "" closely)
    _cuda_quirks_propagate(${graph} passes_CXX usage)
    if(by_language)
      _cuda_quirks_propagate(${graph} passes_CUDA usage)
    endif()
    foreach(target IN LISTS targets)
      _cuda_quirks_add_target(${graph} "${target}" ${closely})
    endforeach()
    foreach(wrap IN LISTS wraps)
      _cuda_quirks_add_wrap(${graph} ${wrap})
    endforeach()
  endforeach()

  _cuda_quirks_record(common reader _cuda_quirks_answer survey ${survey})
  _cuda_quirks_get(seen ${survey}:settings_seen)
  list(REMOVE_DUPLICATES seen)
  set(groups "")
  foreach(setting IN LISTS seen)
    _cuda_quirks_get(members ${survey}:${setting}:members)
    _cuda_quirks_merge(group ${common} ${setting})
    _cuda_quirks_with(group ${group} members "${members}")
    list(APPEND groups ${group})
  endforeach()
  list(GET graphs 0 graph)
  _cuda_quirks_get(profiles ${graph}:profiles)
  list(GET profiles 0 profile)
  foreach(other IN LISTS profiles)
    _cuda_quirks_get(enabled ${other}:enabled)
    if("CXX" IN_LIST enabled)
      set(profile ${other})
      break()
    endif()
  endforeach()
  _cuda_quirks_base_toolchain(toolchain ${graph} ${profile})
  _cuda_quirks_record(spare kind target language CUDA toolchain ${toolchain})
  _cuda_quirks_merge(spare ${common} ${spare})
  set(${out} "${groups}" PARENT_SCOPE)
  set(${out}_spare ${spare} PARENT_SCOPE)
  set(${out}_graphs "${graphs}" PARENT_SCOPE)
endfunction()
