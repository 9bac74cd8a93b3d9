# A fix is a list of typed actions. This file knows the types, and what a list does to options.
# The proof, every back end and the report read a fix through it.
#
# An action is a record of a keyword and its values. A fix is a record of:
#   quirk, actions, languages   Whose it is, what it does, and to the sources of which languages
#   says, warns                 What the user is told

# Sets <out> to the grammar of a proposal: the actions that an author can write, and what describes
# them.
function(_cuda_quirks_proposal_grammar out)
  set(
    ${out}
    "EXCERPT|NO_FIX|UNMARKED"
    "INCLUDE_FIRST|INCLUDE_LAST|FORCE_INCLUDE|IDENTIFY_AS|STANDARD|COMPILER|HOST_COMPILER|SAYS|\
WARNS|PROOF|TOOLS"
    "WRITE_HEADER|LINK_HEADER|LINK_LIBRARY|LINK_STUB|PATCH|REPLACE|REPLACE_LINK|VARIABLE"
    DERIVE_HEADER
    "OPTIONS|ARCHITECTURES|LINK_OPTIONS|SOURCES|IMPORTED_TARGET|REPAIR|WHEN|FOR"
    DEFINE
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to the keyword of the first action of <fix> that the back end of a <kind> of group
# cannot render, or to nothing.
function(_cuda_quirks_unrenderable out kind fix)
  set(linking "PATCH|REPAIR|REPLACE_LINK|LINK_OPTIONS|LINK_LIBRARY|LINK_STUB|SOURCES")
  set(enabling "COMPILER|TOOLS|HOST_COMPILER|IDENTIFY_AS")
  set(refused_language "${linking}")
  set(refused_check "${enabling}|${linking}")
  set(refused_wrap "IDENTIFY_AS|VARIABLE|IMPORTED_TARGET|${linking}")
  set(refused_target "${enabling}")
  set(refused_findcuda "${enabling}|VARIABLE")
  set(refused_command "IDENTIFY_AS|VARIABLE|IMPORTED_TARGET|SOURCES")
  set(refused_package ".*")
  set(refused_alone "-")
  set(refused_unreachable ".*")
  _cuda_quirks_actions(actions ${fix})
  set(${out} "" PARENT_SCOPE)
  foreach(action IN LISTS actions)
    _cuda_quirks_fields(${action} keyword origin)
    if(NOT origin STREQUAL "")
      set(keyword ${origin})
    endif()
    if(kind STREQUAL "package" AND keyword MATCHES "^(COMPILER|LINK_LIBRARY)$")
    elseif(keyword MATCHES "^(${refused_${kind}})$")
      set(${out} ${keyword} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets <out> to the actions of <fixes>, in order. A later copy of a library has the patches of an
# earlier one too, and takes its place.
function(_cuda_quirks_actions out fixes)
  _cuda_quirks_collect(all "${fixes}" actions)
  _cuda_quirks_collect(superseded "${all}" supersedes)
  list(REMOVE_ITEM all ${superseded} "")
  set(${out} "${all}" PARENT_SCOPE)
endfunction()

# Sets <out> to those actions of <fixes> whose keyword matches <regex>.
function(_cuda_quirks_actions_of out fixes regex)
  _cuda_quirks_actions(all "${fixes}")
  set(found "")
  foreach(action IN LISTS all)
    _cuda_quirks_get(keyword ${action}:keyword)
    if(keyword MATCHES "^(${regex})$")
      list(APPEND found ${action})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets <out> to the values of the last action of <fixes> with <keyword>, or else to <otherwise>.
function(_cuda_quirks_last_values out fixes keyword otherwise)
  _cuda_quirks_actions_of(actions "${fixes}" "${keyword}")
  if(actions)
    list(GET actions -1 action)
    _cuda_quirks_get(otherwise ${action}:values)
  endif()
  set(${out} "${otherwise}" PARENT_SCOPE)
endfunction()

# Sets <out> to those of <fixes> that are for the sources of <language>.
function(_cuda_quirks_fixes_for out fixes language)
  set(found "")
  foreach(fix IN LISTS fixes)
    _cuda_quirks_get(languages ${fix}:languages)
    if(language IN_LIST languages)
      list(APPEND found ${fix})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets <out> to the options that <action> adds, and <out>_first to whether they must come first.
function(_cuda_quirks_action_options out action msvc)
  _cuda_quirks_fields(${action} keyword values)
  set(first FALSE)
  if(keyword STREQUAL "OPTIONS")
    _cuda_quirks_pair(options "${values}")
  elseif(keyword STREQUAL "DEFINE")
    list(TRANSFORM values PREPEND -D OUTPUT_VARIABLE options)
  elseif(keyword STREQUAL "INCLUDE_FIRST")
    set(options "-I${values}")
    set(first TRUE)
  elseif(keyword STREQUAL "LINK_LIBRARY")
    set(options "-L${values}")
    set(first TRUE)
  elseif(keyword STREQUAL "INCLUDE_LAST")
    _cuda_quirks_spell_last_folder(options "${values}" "${msvc}")
  elseif(keyword STREQUAL "FORCE_INCLUDE")
    _cuda_quirks_spell_forced_include(options "${values}" "${msvc}")
  elseif(keyword STREQUAL "STANDARD")
    _cuda_quirks_spell_standard(options ${values} "${msvc}")
  else()
    set(options "")
  endif()
  set(${out} "${options}" PARENT_SCOPE)
  set(${out}_first ${first} PARENT_SCOPE)
endfunction()

# Sets <out> to <options> as the actions <keyword> of <fixes> change them: REPLACE or REPLACE_LINK.
# A STANDARD takes the place of any dialect among them, and a REPAIR that of any host compiler.
function(_cuda_quirks_replace out options fixes keyword)
  if(NOT options STREQUAL "" AND NOT fixes STREQUAL "")
    _cuda_quirks_actions_of(actions "${fixes}" ${keyword})
    foreach(action IN LISTS actions)
      _cuda_quirks_get(new ${action}:values)
      list(POP_FRONT new old)
      if(old IN_LIST options)
        _cuda_quirks_regex_literal(old "${old}")
        _cuda_quirks_options(new "${new}")
        string(REPLACE "\\" "\\\\" new "${new}")
        list(TRANSFORM options REPLACE "^${old}$" "${new}")
        list(REMOVE_ITEM options "")
      endif()
    endforeach()
    _cuda_quirks_actions_of(dialects "${fixes}" STANDARD)
    if(dialects)
      list(FILTER options EXCLUDE REGEX "^(-Xcompiler[ =])?(--?std[ =]|/std:)[^ ,]*$")
    endif()
    if(options MATCHES "-ccbin|--compiler-bindir")
      _cuda_quirks_actions_of(repairs "${fixes}" REPAIR)
      if(repairs)
        list(FILTER options EXCLUDE REGEX "^(-ccbin|--compiler-bindir)[ =]")
      endif()
    endif()
  endif()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to <options> with all that <fixes> do to them. Under <early>, what they add goes before
# the project's options and in the order given, so that the project's own have the last word.
function(_cuda_quirks_fixed_options out options fixes early msvc)
  _cuda_quirks_replace(options "${options}" "${fixes}" REPLACE)
  _cuda_quirks_actions(actions "${fixes}")
  set(ours "")
  foreach(action IN LISTS actions)
    _cuda_quirks_action_options(added ${action} "${msvc}")
    if(early)
      list(APPEND ours ${added})
    elseif(added_first)
      list(PREPEND options ${added})
    else()
      list(APPEND options ${added})
    endif()
  endforeach()
  list(PREPEND options ${ours})
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the shell line <text> with the replacements of <fixes>. Every other option keeps its
# spelling, and <text> comes back as it is if none applies. <separator> joins the words.
function(_cuda_quirks_replace_in_line out text fixes separator)
  _cuda_quirks_spelled_words(words "${text}")
  _cuda_quirks_pair(spellings "${words}")
  set(result "")
  set(changed FALSE)
  foreach(spelling IN LISTS spellings)
    _cuda_quirks_options(old "${spelling}")
    _cuda_quirks_replace(new "${old}" "${fixes}" REPLACE)
    if(new STREQUAL old)
      _cuda_quirks_spelled_words(words "${spelling}")
    else()
      set(changed TRUE)
      _cuda_quirks_unpair(tokens "${new}")
      _cuda_quirks_shell_join(spelling "${tokens}")
      _cuda_quirks_spelled_words(words "${spelling}")
    endif()
    list(APPEND result ${words})
  endforeach()
  if(changed)
    list(JOIN result "${separator}" text)
    _cuda_quirks_unshield(text "${text}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the toolchain that <toolchain> becomes with <fix>.
function(_cuda_quirks_amend out toolchain fix)
  _cuda_quirks_fields(${toolchain} compiler host host_library_dirs msvc early fixes unfixed)
  if(unfixed STREQUAL "")
    set(unfixed ${toolchain})
  endif()
  list(APPEND fixes ${fix})
  _cuda_quirks_last_values(compiler ${fix} COMPILER "${compiler}")
  _cuda_quirks_last_values(host ${fix} "HOST_COMPILER|REPAIR" "${host}")
  _cuda_quirks_actions_of(variables ${fix} VARIABLE)
  foreach(action IN LISTS variables)
    _cuda_quirks_get(values ${action}:values)
    if(values MATCHES "^CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES;(.*)$")
      set(host_library_dirs "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  _cuda_quirks_fields(${unfixed} flags_CUDA flags_CXX)
  _cuda_quirks_fixes_for(own "${fixes}" CUDA)
  _cuda_quirks_fixed_options(flags_CUDA "${flags_CUDA}" "${own}" "${early}" FALSE)
  _cuda_quirks_fixes_for(own "${fixes}" CXX)
  _cuda_quirks_fixed_options(flags_CXX "${flags_CXX}" "${own}" "${early}" "${msvc}")
  _cuda_quirks_record(
    changes
    compiler "${compiler}" host "${host}" flags_CUDA "${flags_CUDA}" flags_CXX "${flags_CXX}"
    host_library_dirs "${host_library_dirs}" fixes "${fixes}" unfixed ${unfixed}
  )
  _cuda_quirks_merge(amended ${unfixed} ${changes})
  set(${out} ${amended} PARENT_SCOPE)
endfunction()
