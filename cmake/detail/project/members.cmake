# Makes the members of a survey. A member is some sources of one target, in one language and one
# configuration.

_cuda_quirks_set(member_count 0)

# Adds the member <name> of <graph>. <wrap> is the cuda_wrap_srcs call that it is, if any. <how> has
# its view; its setting, a record of the kind, language, toolchain and wanted ids of its group;
# whether it is built; and the ids that were named for it.
function(_cuda_quirks_add_member graph name sources wrap how)
  list(POP_FRONT how view setting built)
  get_cmake_property(config cuda_quirks:${graph}:config)
  # Lists of members are copied from call to call, so their handles are short: m1, m2 and so on.
  get_cmake_property(count cuda_quirks:member_count)
  math(EXPR count "${count} + 1")
  set_property(GLOBAL PROPERTY cuda_quirks:member_count ${count})
  set(member m${count})
  set_property(GLOBAL PROPERTY cuda_quirks:${member}:name "${name}")
  set_property(GLOBAL PROPERTY cuda_quirks:${member}:graph ${graph})
  set_property(GLOBAL PROPERTY cuda_quirks:${member}:config "${config}")
  set_property(GLOBAL PROPERTY cuda_quirks:${member}:view ${view})
  set_property(GLOBAL PROPERTY cuda_quirks:${member}:built ${built})
  set_property(GLOBAL PROPERTY cuda_quirks:${member}:sources "${sources}")
  if(how OR wrap)
    set_property(GLOBAL PROPERTY cuda_quirks:${member}:named "${how}")
    set_property(GLOBAL PROPERTY cuda_quirks:${member}:wrap "${wrap}")
  endif()
  get_cmake_property(survey cuda_quirks:${graph}:survey)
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

# Sets <out> to the shape of sources of <language> with the lettered <items> and the record
# <traits> under <profile>; then the record of their language's profile, their setting, and the ids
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
  set(${out} ${shape} ${base} ${setting} ${named} PARENT_SCOPE)
endfunction()

# Sets <out> to the lettered items that the targets of <node> compile <language> with, in <graph>.
function(_cuda_quirks_items_of out graph node language)
  get_cmake_property(own "cuda_quirks:${graph}:${node}:own_${language}")
  get_cmake_property(direct "cuda_quirks:${graph}:${node}:direct")
  _cuda_quirks_gather(items ${graph} "${own}" "${direct}" passes_${language})
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Sets <out> to the record of what <target> says of the sources of its <unit>, and <out>_built to
# whether it is, if it says that itself. It compiles <languages>.
function(_cuda_quirks_traits out target unit languages)
  string(REGEX MATCH "^[A-Z]+" language ${unit})
  _cuda_quirks_get(options ${unit}:options)
  foreach(
    name
    IN
    ITEMS TYPE COMPILE_FLAGS CXX_STANDARD CUDA_STANDARD CUDA_ARCHITECTURES EXCLUDE_FROM_ALL
  )
    get_target_property(${name} "${target}" ${name})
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
  set(${out} ${traits} PARENT_SCOPE)
  set(${out}_built "" PARENT_SCOPE)
  if(EXCLUDE_FROM_ALL MATCHES "^(0|OFF|FALSE|NO)$")
    set(${out}_built TRUE PARENT_SCOPE)
  elseif(NOT EXCLUDE_FROM_ALL STREQUAL "")
    set(${out}_built FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to how the targets of <node> compile the sources of <unit>, among <languages>, as
# _cuda_quirks_add_member takes it.
function(_cuda_quirks_compiled_as out graph node unit languages)
  get_cmake_property(by_language cuda_quirks:${graph}:by_language)
  if(by_language AND unit MATCHES "^CUDA")
    _cuda_quirks_items_of(own ${graph} "${node}" CUDA)
  else()
    _cuda_quirks_items_of(own ${graph} "${node}" CXX)
  endif()
  list(FILTER own EXCLUDE REGEX "^\\??C")
  get_cmake_property(outline "cuda_quirks:${graph}:${node}:outline")
  get_cmake_property(place "cuda_quirks:${graph}:${node}:place")
  # Most targets differ only in folders and definitions that cannot matter.
  set(common "${own}")
  list(FILTER common EXCLUDE REGEX "^(\\??I|\\??D[^_])")
  string(MD5 key "${outline} ${place} ${unit} ${languages} ${common}")
  get_cmake_property(found cuda_quirks:${key})
  if(NOT found)
    list(POP_FRONT place profile built)
    _cuda_quirks_traits(traits "${node}" ${unit} "${languages}")
    if(NOT traits_built STREQUAL "")
      set(built ${traits_built})
    endif()
    string(REGEX MATCH "^[A-Z]+" language ${unit})
    _cuda_quirks_setting(found ${graph} ${profile} ${language} "${own}" ${traits})
    list(INSERT found 3 ${built})
    if(NOT found_whole)
      set_property(GLOBAL PROPERTY cuda_quirks:${key} "${found}")
    endif()
  endif()
  list(POP_FRONT found shape base)
  get_cmake_property(items cuda_quirks:${base}:items)
  get_cmake_property(implicit cuda_quirks:${base}:implicit)
  _cuda_quirks_view(view ${shape} "${own};${items}" "${implicit}")
  set(${out} ${view} ${found} PARENT_SCOPE)
endfunction()

# Adds the members of <target> in <graph>. One that compiles nothing that we know is a member too,
# since it links. With <passes_sources>, some library of the graph gives its users sources.
function(_cuda_quirks_add_target graph target closely passes_sources)
  get_cmake_property(node "cuda_quirks:${graph}:${target}:node")
  get_cmake_property(sources "cuda_quirks:${graph}:${target}:sources")
  if(passes_sources)
    _cuda_quirks_items_of(items ${graph} "${node}" CXX)
    _cuda_quirks_lettered(more "${items}" C)
    list(APPEND sources ${more})
  endif()
  set(units NONE)
  set(units_NONE "")
  set(units_languages "")
  if(NOT sources STREQUAL "")
    get_cmake_property(wrapped "cuda_quirks:${graph}:${target}:wrapped")
    get_cmake_property(place "cuda_quirks:${graph}:${node}:place")
    list(GET place 0 profile)
    get_cmake_property(enabled cuda_quirks:${profile}:enabled)
    if(wrapped)
      list(REMOVE_ITEM sources ${wrapped})
      list(REMOVE_ITEM enabled CUDA)
    endif()
    _cuda_quirks_units(units ${graph} "${target}" "${sources}" "${enabled}" ${closely})
  endif()
  foreach(unit IN LISTS units)
    get_cmake_property(found "cuda_quirks:${graph}:${node}:${unit} ${units_languages}")
    if(NOT found)
      _cuda_quirks_compiled_as(found ${graph} "${node}" ${unit} "${units_languages}")
      set_property(
        GLOBAL
        PROPERTY "cuda_quirks:${graph}:${node}:${unit} ${units_languages}" "${found}"
      )
    endif()
    _cuda_quirks_add_member(${graph} "${target}" "${units_${unit}}" "" "${found}")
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
  endif()
  _cuda_quirks_get(node "${graph}:${target}:node")
  if(NOT node STREQUAL "")
    _cuda_quirks_items_of(more ${graph} "${node}" CXX)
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
  set(found ${view} ${setting} TRUE ${wants_named})
  _cuda_quirks_add_member(${graph} "${target}" "${sources}" ${wrap} "${found}")
endfunction()
