# Cases and verdicts.
#
# A case is the judge's file on one quirk and some members of one group. Unlike a record, it gains
# fields as more is known:
#   quirk, settings, group, toolchain, members, later, suspect
#   given, links, needs, copy   Their options and link items at issue; the options that the
#                               reproducer needs of theirs; the copy of a library that they read
#   inspected, trusting         It was seen without a failing reproducer; or cannot be probed
#
# A verdict is a record of: quirk, case, status, evidence, shown_by, detail, and the fix if one is
# to be applied. Most are quiet: absent or skipped, in plain words, for no member in particular.
# Such a one is no record but the text "=<quirk>|<status>|<evidence>|<detail>", so that a whole list
# of them is made, entered and reported at once. All its fields read as empty.

# Sets <out> to a case without fields.
function(_cuda_quirks_new_case out)
  get_property(_cuda_quirks_value GLOBAL PROPERTY cuda_quirks:cases)
  math(EXPR number "${_cuda_quirks_value}+1")
  set_property(GLOBAL PROPERTY cuda_quirks:cases ${number})
  set(${out} case${number} PARENT_SCOPE)
endfunction()

# Gives <case> the fields of <record>.
function(_cuda_quirks_note case record)
  _cuda_quirks_get(fields ${record})
  foreach(field IN LISTS fields)
    get_property(_cuda_quirks_value GLOBAL PROPERTY cuda_quirks:${record}:${field})
    set_property(GLOBAL PROPERTY cuda_quirks:${case}:${field} "${_cuda_quirks_value}")
  endforeach()
endfunction()

# Sets <out> to a new case like <case>, but with <value> in <field>.
function(_cuda_quirks_fork out case field value)
  _cuda_quirks_new_case(fork)
  _cuda_quirks_trait_names(traits)
  set(
    first
    "quirk;settings;group;toolchain;members;later;suspect;inspected;trusting;certain;step;subject"
  )
  set(
    more
    "given;maybe_given;links;link_folders;device_link;needs;copy;probe_options;libraries;variant"
  )
  foreach(name IN LISTS first more traits ITEMS witness indirect_links)
    get_property(_cuda_quirks_value GLOBAL PROPERTY cuda_quirks:${case}:${name})
    set_property(GLOBAL PROPERTY cuda_quirks:${fork}:${name} "${_cuda_quirks_value}")
  endforeach()
  set_property(GLOBAL PROPERTY cuda_quirks:${fork}:${field} "${value}")
  set(${out} ${fork} PARENT_SCOPE)
endfunction()

# Sets <out> to a quiet verdict on each of the quirks <ids>.
function(_cuda_quirks_quiet_verdicts out ids status evidence detail)
  list(TRANSFORM ids REPLACE ".+" "=\\0|${status}|${evidence}|${detail}")
  set(${out} "${ids}" PARENT_SCOPE)
endfunction()

# Sets <out> to those of the <quiet> verdicts that are on one of <ids>.
function(_cuda_quirks_verdicts_on out quiet ids)
  set(${out} "" PARENT_SCOPE)
  if(NOT quiet STREQUAL "")
    list(TRANSFORM quiet REPLACE "^=([^|]+).*" "\\1" OUTPUT_VARIABLE others)
    list(REMOVE_ITEM others ${ids} "")
    list(JOIN others "|" others)
    list(FILTER quiet EXCLUDE REGEX "^=(${others})[|]")
    set(${out} "${quiet}" PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to the record of a verdict that concerns no member in particular.
function(_cuda_quirks_plain_record out quirk status evidence detail)
  set(shown_by "")
  if(evidence STREQUAL "probe")
    set(shown_by inspection)
  endif()
  _cuda_quirks_record(
    verdict
    quirk ${quirk} status ${status} evidence ${evidence} shown_by "${shown_by}" detail "${detail}"
  )
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to a verdict on <quirk> that concerns no member in particular: a quiet one if it can
# be.
function(_cuda_quirks_plain_verdict out quirk status evidence detail)
  set(verdict "=${quirk}|${status}|${evidence}|${detail}")
  if(NOT verdict MATCHES "^[^|]+[|](ab|sk)[a-z]+[|][a-z]+[|][-+,.=0-9A-Za-z_ ]*[0-9A-Za-z]$")
    _cuda_quirks_plain_record(verdict ${quirk} ${status} ${evidence} "${detail}")
  endif()
  set(${out} "${verdict}" PARENT_SCOPE)
endfunction()

# Sets <out> to <verdicts>, with records in place of the quiet ones.
function(_cuda_quirks_spell_out out verdicts)
  set(records "")
  foreach(verdict IN LISTS verdicts)
    if(verdict MATCHES "^=(.*)$")
      string(REPLACE "|" ";" fields "${CMAKE_MATCH_1}")
      _cuda_quirks_plain_record(verdict ${fields})
    endif()
    list(APPEND records ${verdict})
  endforeach()
  set(${out} "${records}" PARENT_SCOPE)
endfunction()

# Sets <out> to a verdict on <case>. <evidence> is probe, version or none.
function(_cuda_quirks_verdict out case status evidence detail)
  _cuda_quirks_fields(${case} quirk inspected)
  set(shown_by "")
  if(evidence STREQUAL "probe")
    _cuda_quirks_probing(probing ${case})
    if(NOT probing)
      set(evidence version)
    elseif(inspected)
      set(shown_by inspection)
    else()
      set(shown_by reproducer)
    endif()
  endif()
  string(MD5 verdict "${case} ${status} ${evidence} ${detail}")
  set(fields "quirk;case;status;evidence;shown_by;detail")
  foreach(field IN LISTS fields)
    set_property(GLOBAL PROPERTY cuda_quirks:${verdict}:${field} "${${field}}")
  endforeach()
  set_property(GLOBAL PROPERTY cuda_quirks:${verdict} "${fields}")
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
      _cuda_quirks_set(stood_in TRUE)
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
