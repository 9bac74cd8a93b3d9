# Makes verdicts. subject.cmake lists their fields.

# Sets <out> to a verdict on <quirk> that concerns no member. <evidence> is probe, version or none.
function(_cuda_quirks_plain_verdict out quirk status evidence detail)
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

# Sets <out> to the verdict on a quirk <id> that nothing is known to hit. If a source could, then
# only the build can tell.
function(_cuda_quirks_unused_verdict out id suspect)
  _cuda_quirks_fields(quirk/${id} STAGE SUMMARY)
  if("${STAGE} ${suspect}" STREQUAL "source suspect")
    set(detail "${SUMMARY}; no source has been seen to hit it")
    _cuda_quirks_plain_verdict(verdict ${id} advisory version "${detail}")
  else()
    _cuda_quirks_plain_verdict(
      verdict
      ${id}
      skipped
      none
      "nothing in this build is known to hit it"
    )
  endif()
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to a verdict on <case>.
function(_cuda_quirks_verdict out case status evidence detail)
  _cuda_quirks_fields(${case} quirk subject example inspected)
  _cuda_quirks_get(printed ${case}:evidence)
  _cuda_quirks_probing(probing ${case})
  set(shown_by "")
  if(NOT evidence STREQUAL "probe")
  elseif(NOT printed STREQUAL "")
    set(shown_by build)
  elseif(NOT probing)
    set(evidence version)
  elseif(inspected)
    set(shown_by inspection)
  else()
    set(shown_by reproducer)
  endif()
  set(members "")
  if(NOT example)
    _cuda_quirks_get(members ${subject}:members)
  endif()
  _cuda_quirks_record(
    verdict
    quirk ${quirk} case ${case} status ${status} evidence ${evidence} shown_by "${shown_by}"
    detail "${detail}" members "${members}"
  )
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to the verdict on <case>, which has <fix>. A helper only gives the means for a change
# of the source.
function(_cuda_quirks_fixed out case fix)
  _cuda_quirks_fields(${case} quirk toolchain)
  _cuda_quirks_get(kind quirk/${quirk}:KIND)
  set(status fixed)
  if(kind STREQUAL "helper")
    set(status advisory)
  endif()
  _cuda_quirks_get(says ${fix}:says)
  if(says MATCHES "@new_")
    string(REPLACE "@new_" "@" says "${says}")
    _cuda_quirks_amend(amended ${toolchain} ${fix})
    _cuda_quirks_fill(says ${amended} "${says}")
  endif()
  _cuda_quirks_verdict(verdict ${case} ${status} probe "${says}")
  _cuda_quirks_with(verdict ${verdict} fix ${fix})
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to the verdict "unfixed" on <case>. It stops the configure if the quirk is BLOCKING,
# the subject is certain to be built, and no other quirk may stand in.
function(_cuda_quirks_unfixed out case detail)
  _cuda_quirks_verdict(verdict ${case} unfixed probe "${detail}")
  _cuda_quirks_fields(${case} quirk settings subject example later)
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
  _cuda_quirks_get(built ${subject}:built)
  if(blocking AND built AND NOT example)
    _cuda_quirks_with(verdict ${verdict} stops TRUE)
  endif()
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()

# Sets <out> to those of <verdicts> that found a defect, each as printed advice with <reason>.
function(_cuda_quirks_as_advice out verdicts reason)
  set(advice "")
  foreach(verdict IN LISTS verdicts)
    _cuda_quirks_fields(${verdict} quirk status case)
    if(status MATCHES "fixed")
      _cuda_quirks_get(summary quirk/${quirk}:SUMMARY)
      _cuda_quirks_verdict(verdict ${case} advisory probe "${summary}; ${reason}")
      _cuda_quirks_with(verdict ${verdict} noted TRUE)
      list(APPEND advice ${verdict})
    endif()
  endforeach()
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()
