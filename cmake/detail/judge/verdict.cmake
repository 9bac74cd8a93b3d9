# A case is one quirk and some members of one group, with what is known of them so far:
#   quirk, settings, group, toolchain, members, later, suspect
#   given, links, needs, copy   Their options and link items at issue; the options that the
#                               reproducer needs of theirs; the copy of a library that they read
#   inspected                   The defect was seen without a failing reproducer
#
# A verdict is a record of: quirk, case, status, evidence, shown_by, detail, and the fix if one is
# to be applied.

# Sets <out> to a verdict on <case>. <evidence> is probe, version or none.
function(_cuda_quirks_verdict out case status evidence detail)
  _cuda_quirks_fields(${case} quirk inspected settings)
  set(shown_by "")
  if(evidence STREQUAL "probe")
    _cuda_quirks_get(mode ${settings}:PROBE)
    set(shown_by reproducer)
    if(inspected)
      set(shown_by inspection)
    endif()
    _cuda_quirks_get(trusting ${case}:trusting)
    if(mode STREQUAL "NONE" OR trusting)
      set(evidence version)
      set(shown_by "")
    endif()
  endif()
  string(MD5 verdict "${case} ${status} ${evidence} ${detail}")
  set(fields "quirk;case;status;evidence;shown_by;detail")
  foreach(field IN LISTS fields)
    set_property(GLOBAL PROPERTY "cuda_quirks:${verdict}:${field}" "${${field}}")
  endforeach()
  set_property(GLOBAL PROPERTY "cuda_quirks:${verdict}" "${fields}")
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to the verdict "unfixed" on <case>. It stops the configure if the quirk is BLOCKING, a
# member is certain to be built, and no other quirk may stand in.
function(_cuda_quirks_unfixed out case detail)
  _cuda_quirks_verdict(verdict ${case} unfixed probe "${detail}")
  _cuda_quirks_fields(${case} quirk settings members later)
  foreach(id IN LISTS later)
    _cuda_quirks_get(replaced quirk/${id}:STANDS_IN_FOR)
    _cuda_quirks_fix_allowed(allowed ${settings} ${id})
    if(replaced STREQUAL quirk AND allowed)
      _cuda_quirks_with(verdict ${verdict} stand_in ${id})
      set(${out} ${verdict} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  _cuda_quirks_get(blocking quirk/${quirk}:BLOCKING)
  _cuda_quirks_collect(built "${members}" built)
  if(blocking AND built MATCHES "TRUE")
    _cuda_quirks_with(verdict ${verdict} stops TRUE)
  endif()
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to whether <case> is to be probed, and not taken on trust.
function(_cuda_quirks_probing out case)
  _cuda_quirks_fields(${case} settings trusting)
  _cuda_quirks_get(mode ${settings}:PROBE)
  set(${out} TRUE PARENT_SCOPE)
  if(mode STREQUAL "NONE" OR trusting)
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to whether the user wants <case> probed even if nothing is known to hit it.
function(_cuda_quirks_asked out case)
  _cuda_quirks_fields(${case} settings quirk)
  _cuda_quirks_fields(${settings} PROBE asked)
  set(${out} FALSE PARENT_SCOPE)
  if(PROBE STREQUAL "ALL" OR quirk IN_LIST asked)
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()
