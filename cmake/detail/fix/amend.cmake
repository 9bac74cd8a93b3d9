# The types of actions, which back ends can render each, and what a fix makes of a toolchain.

# Sets <out> to the grammar of a proposal: the actions that an author can write, and what describes
# them.
function(_cuda_quirks_proposal_grammar out)
  set(
    ${out}
    "EXCERPT|NO_FIX|UNMARKED"
    "INCLUDE_FIRST|INCLUDE_LAST|FORCE_INCLUDE|IDENTIFY_AS|STANDARD|COMPILER|HOST_COMPILER|SAYS|\
WARNS|PROOF|TOOLS|AROUND_CICC"
    "WRITE_HEADER|LINK_HEADER|LINK_LIBRARY|LINK_STUB|PATCH|REPLACE|REPLACE_LINK|VARIABLE"
    DERIVE_HEADER
    "OPTIONS|ARCHITECTURES|LINK_OPTIONS|SOURCES|IMPORTED_TARGET|REPAIR|WHEN|FOR"
    DEFINE
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to the keyword of the first action of <fix> that the back end of a <kind> of subject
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
