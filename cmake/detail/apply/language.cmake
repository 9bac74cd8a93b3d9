# The back end of the CUDA language: fixes that enabling it needs, for every CUDA compile after it.
#
# What a directory got is the record in its variable _CUDA_QUIRKS_LANGUAGE, which is set only if
# there was something to fix: the options that were added, their text, the ids of their quirks, and
# the host compiler if one was picked.

# Sets <out> to <flags> without the text that the language's fixes added.
function(_cuda_quirks_without_early_flags out flags)
  _cuda_quirks_get(texts early_texts)
  foreach(text IN LISTS texts)
    _cuda_quirks_unshield(text "${text}")
    string(REPLACE "${text}" "" flags "${flags}")
    string(STRIP "${flags}" flags)
  endforeach()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Judges the early quirks for <subject>, once, and announces the verdicts. Sets <out> to a record of
# what they come to: the toolchain, its fixes, the options that they add, and the fields above.
function(_cuda_quirks_judge_early out settings subject)
  _cuda_quirks_get(ids early_ids)
  _cuda_quirks_get(result "early:${settings}:${subject}:${ids}")
  if(result STREQUAL "")
    _cuda_quirks_judge(verdicts ${settings} ${subject} "${ids}")
    set(toolchain ${verdicts_toolchain})
    _cuda_quirks_set(main_toolchain ${toolchain})
    _cuda_quirks_announce(${settings} "${verdicts}" ${verdicts_subject})
    _cuda_quirks_fields(${toolchain} fixes unfixed)
    _cuda_quirks_fixed_options(options "" "${fixes}" TRUE FALSE)
    _cuda_quirks_unpair(tokens "${options}")
    _cuda_quirks_shell_join(text "${tokens}")
    set(marks "")
    foreach(verdict IN LISTS verdicts)
      if(fixes STREQUAL "")
        break()
      endif()
      _cuda_quirks_fields(${verdict} quirk status fix)
      _cuda_quirks_get(unmarked "${fix}:unmarked")
      if(status STREQUAL "fixed" AND NOT unmarked AND (fix STREQUAL "" OR fix IN_LIST fixes))
        list(APPEND marks ${quirk})
      endif()
    endforeach()
    _cuda_quirks_measured(facts ${toolchain})
    # A replaced option may come back with any target, so only what is added is inherited.
    set(inherits "")
    foreach(id IN LISTS marks)
      _cuda_quirks_get(stage quirk/${id}:STAGE)
      if(NOT stage STREQUAL "command-line")
        list(APPEND inherits "${id} ${facts}")
      endif()
    endforeach()
    _cuda_quirks_collect(own "${verdicts}" fix)
    _cuda_quirks_last_values(picked "${own}" HOST_COMPILER "")
    if(NOT picked STREQUAL "")
      _cuda_quirks_get(refused ${unfixed}:host)
      _cuda_quirks_remember_pick("${picked}" "${refused}")
    endif()
    _cuda_quirks_record(
      result
      toolchain ${toolchain} fixes "${fixes}" options "${options}" text "${text}" marks "${marks}"
      inherits "${inherits}" picked_host "${picked}"
    )
    _cuda_quirks_set("early:${settings}:${subject}:${ids}" ${result})
  endif()
  set(${out} ${result} PARENT_SCOPE)
endfunction()

# Remembers that the host compiler <picked> is ours, in place of <refused>. CMake keeps it for the
# life of the build tree, where it would otherwise pass for the user's choice.
function(_cuda_quirks_remember_pick picked refused)
  set(_CUDA_QUIRKS_HOST_PICK "${picked}" CACHE INTERNAL "The host compiler that CudaQuirks picked")
  set(_CUDA_QUIRKS_HOST_REFUSED "${refused}" CACHE INTERNAL "The one that it stands in for")
endfunction()

# Sets <out> to the early judgement of the CUDA language as this scope has it. <first> says that the
# compiler has yet to be identified; <suffixes> are those of architectures that CMake then accepts.
function(_cuda_quirks_judge_language out first suffixes)
  _cuda_quirks_settings(settings)
  _cuda_quirks_configurations(configs)
  set(flags "${CMAKE_CUDA_FLAGS}")
  if(NOT DEFINED CMAKE_CUDA_FLAGS)
    string(STRIP "$ENV{CUDAFLAGS} ${CMAKE_CUDA_FLAGS_INIT}" flags)
  endif()
  _cuda_quirks_without_early_flags(flags "${flags}")
  set(CMAKE_CUDA_FLAGS "${flags}")
  _cuda_quirks_scope_options(options CUDA "${configs}")
  # CMake's own flags for a build type appear only later, and must not make this a new case.
  list(FILTER options EXCLUDE REGEX "^(-O[0-3]|-g|-DNDEBUG)$")
  set(common "${options}")
  if(configs MATCHES ";")
    _cuda_quirks_scope_options(common CUDA "")
    set(configs "")
  endif()
  _cuda_quirks_host_toolchain(toolchain ${settings} "${configs}")
  _cuda_quirks_cuda_half(half "${common}" "")
  _cuda_quirks_merge(toolchain ${toolchain} ${half})
  _cuda_quirks_as_chosen(toolchain ${toolchain} CMAKE_CUDA_HOST_COMPILER "")
  _cuda_quirks_language_search(search ${first})
  _cuda_quirks_merge(toolchain ${toolchain} ${search})

  # The list is the language's affair only if CMake had to enable it with that one. Any other may be
  # one that no target uses.
  if(first AND DEFINED CMAKE_CUDA_ARCHITECTURES)
    set(_CUDA_QUIRKS_ENABLED_FOR "=${CMAKE_CUDA_ARCHITECTURES}" CACHE INTERNAL "The first list")
  endif()
  _cuda_quirks_original(list CMAKE_CUDA_ARCHITECTURES)
  string(COMPARE EQUAL "=${list}" "$CACHE{_CUDA_QUIRKS_ENABLED_FOR}" needed)
  if(NOT needed)
    set(list "")
  endif()
  _cuda_quirks_record(
    shape
    options "${options}" architectures "${list}" needs_architectures ${needed}
    cmake_suffixes "${suffixes}"
  )
  _cuda_quirks_lone_subject(subject language ${toolchain} "the CUDA language" ${shape})
  _cuda_quirks_judge_early(result ${settings} ${subject})
  _cuda_quirks_fields(${result} text fixes)
  _cuda_quirks_render_nvcc(${search} "${fixes}")
  _cuda_quirks_shield(text "${text}")
  _cuda_quirks_append(early_texts "${text}")
  set(${out} ${result} PARENT_SCOPE)
  set(${out}_flags "${flags}" PARENT_SCOPE)
endfunction()

# Sets <out> to the CUDA <flags> with the fixes of the early judgement <result>.
function(_cuda_quirks_fixed_flags out result flags)
  _cuda_quirks_fields(${result} fixes text)
  _cuda_quirks_replace_in_line(flags "${flags}" "${fixes}" " ")
  if(NOT text STREQUAL "")
    string(STRIP "${text} ${flags}" flags)
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Gives CMake the host compiler of the early judgement <result>, and what is declared AHEAD. Sets
# <out> to the names of the variables that a try_compile needs too.
function(_cuda_quirks_render_compilers out result)
  _cuda_quirks_fields(${result} toolchain fixes)
  _cuda_quirks_last_values(host "${fixes}" HOST_COMPILER "${CMAKE_CUDA_HOST_COMPILER}")
  if(NOT host STREQUAL "${CMAKE_CUDA_HOST_COMPILER}")
    _cuda_quirks_export(CMAKE_CUDA_HOST_COMPILER "${host}")
    if(CMAKE_CUDA_COMPILER_LOADED)
      _cuda_quirks_export(link_launcher "${host}")
    endif()
  endif()
  _cuda_quirks_settings(settings)
  _cuda_quirks_set_ahead(names ${settings} ${toolchain})
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Gives this directory, and those that it will add, the fixes of the early judgement <result>.
# <flags> are the project's own CMAKE_CUDA_FLAGS. Sets <out> as _cuda_quirks_render_compilers does.
function(_cuda_quirks_render_language out result flags)
  _cuda_quirks_render_compilers(names ${result})
  _cuda_quirks_get(fixes ${result}:fixes)
  if(NOT fixes STREQUAL "")
    _cuda_quirks_export(_CUDA_QUIRKS_LANGUAGE ${result})
    _cuda_quirks_fixed_flags(flags ${result} "${flags}")
    _cuda_quirks_shadow(CMAKE_CUDA_FLAGS "${flags}")
    _cuda_quirks_configurations(configs)
    _cuda_quirks_flag_variables(variables CMAKE_CUDA_FLAGS "${configs}")
    list(POP_FRONT variables)
    foreach(name IN LISTS variables)
      _cuda_quirks_replace_in_line(text "${${name}}" "${fixes}" " ")
      _cuda_quirks_shadow(${name} "${text}")
    endforeach()
    _cuda_quirks_last_values(list "${fixes}" ARCHITECTURES "${CMAKE_CUDA_ARCHITECTURES}")
    _cuda_quirks_shadow(CMAKE_CUDA_ARCHITECTURES "${list}")
    _cuda_quirks_last_values(standard "${fixes}" STANDARD "${CMAKE_CUDA_STANDARD}")
    _cuda_quirks_shadow(CMAKE_CUDA_STANDARD "${standard}")
    _cuda_quirks_render_in_directory("${fixes}")
    _cuda_quirks_actions_of(actions "${fixes}" VARIABLE)
    foreach(action IN LISTS actions)
      _cuda_quirks_get(values ${action}:values)
      list(GET values 0 name)
      list(APPEND names ${name})
    endforeach()
    list(APPEND names CMAKE_CUDA_HOST_COMPILER)
  endif()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Puts the language's options back in CMAKE_CUDA_FLAGS of this directory if they are gone: projects
# overwrite that variable.
function(_cuda_quirks_restore_early_flags)
  _cuda_quirks_get(text "${_CUDA_QUIRKS_LANGUAGE}:text")
  if(NOT text STREQUAL "")
    _cuda_quirks_variable(flags CMAKE_CUDA_FLAGS)
    string(FIND "${flags}" "${text}" position)
    if(position EQUAL -1)
      string(STRIP "${text} ${flags}" flags)
    endif()
    _cuda_quirks_export(CMAKE_CUDA_FLAGS "${flags}")
  endif()
endfunction()

# Takes the language's options out of the cached CMAKE_CUDA_FLAGS, if the project put them there
# along with its own. They would outlive their cause.
function(_cuda_quirks_clean_cached_flags)
  _cuda_quirks_without_early_flags(flags "$CACHE{CMAKE_CUDA_FLAGS}")
  string(STRIP "$CACHE{CMAKE_CUDA_FLAGS}" cached)
  string(STRIP "${flags}" stripped)
  if(NOT stripped STREQUAL cached)
    set_property(CACHE CMAKE_CUDA_FLAGS PROPERTY VALUE "${flags}")
  endif()
endfunction()
