# Decides one case: shows the defect, tries the fixes in order, and gives the verdict.

# Sets <out> to the verdict on <case>. If <asked>, it is probed even where no fix will follow.
function(_cuda_quirks_decide out case asked)
  _cuda_quirks_fields(${case} quirk settings toolchain members suspect inspected witness copy)
  _cuda_quirks_fields(quirk/${quirk} SUMMARY BLOCKING)
  _cuda_quirks_fields("${witness}" errors unclued)
  _cuda_quirks_fix_allowed(allowed ${settings} ${quirk})
  _cuda_quirks_probing(probing ${case})
  set(quiet "")
  set(fatal FALSE)
  if(members STREQUAL "")
    set(quiet "${SUMMARY}; nothing in this build is known to hit it")
  elseif(NOT allowed)
    set(quiet "${SUMMARY}; the fix is opt-in: -DCUDA_QUIRKS_ENABLE=${quirk}")
    if(BLOCKING AND probing AND NOT inspected)
      set(fatal TRUE)
    endif()
  endif()

  set(tried "")
  set(outcome defect)
  set(evidence probe)
  if(NOT quiet STREQUAL "" AND NOT asked AND NOT fatal)
    set(evidence version)
    if(NOT suspect STREQUAL "suspect")
      set(outcome unused)
    endif()
  elseif(probing AND NOT inspected AND errors STREQUAL "")
    _cuda_quirks_use(judge/fixes)
    if(NOT copy STREQUAL "" AND "${suspect}${quiet}" STREQUAL "suspect")
      # An affected library on a suspect is all but sure to fail, so the reproducer shares the time
      # of the proof. It still has the last word.
      _cuda_quirks_trial(trial ${case} ${toolchain} "")
      _cuda_quirks_expect_probe(${toolchain} ${trial})
      _cuda_quirks_try_fixes(tried ${case})
      _cuda_quirks_set(waiting_job "")
    endif()
    _cuda_quirks_attempt(outcome ${case} ${toolchain} "")
  endif()

  if(outcome STREQUAL "unused")
    _cuda_quirks_verdict(verdict ${case} skipped none "nothing in this build is known to hit it")
  elseif(outcome MATCHES "^(pass|later)$")
    _cuda_quirks_verdict(verdict ${case} absent probe "the reproducer passes")
  elseif(outcome STREQUAL "other")
    _cuda_quirks_first_error(error "${outcome_output}")
    _cuda_quirks_verdict(
      verdict
      ${case}
      unknown
      probe
      "the probe failed for another reason: ${error}"
    )
  elseif(fatal)
    _cuda_quirks_unfixed(verdict ${case} "${SUMMARY}")
  elseif(NOT quiet STREQUAL "")
    _cuda_quirks_verdict(verdict ${case} advisory ${evidence} "${quiet}")
  elseif(NOT tried STREQUAL "")
    set(verdict ${tried})
  else()
    _cuda_quirks_use(judge/fixes)
    _cuda_quirks_try_fixes(verdict ${case})
    _cuda_quirks_get(status ${verdict}:status)
    if(unclued AND status STREQUAL "unfixed")
      # No clue and no cure: the error only looked like ours.
      _cuda_quirks_verdict(verdict ${case} skipped none "nothing in this build is known to hit it")
    endif()
  endif()
  set(${out} ${verdict} PARENT_SCOPE)
endfunction()
