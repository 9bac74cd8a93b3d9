#[=======================================================================[.rst:
cuda_quirks_status
------------------

.. code-block:: cmake

  cuda_quirks_status(<id> <out-var>)

Sets ``<out-var>`` to ``absent``, ``fixed``, ``advisory``, ``unfixed``, ``unknown`` or ``skipped``,
probing now if needed. The verdict is for the targets as they are at the call.
#]=======================================================================]
function(cuda_quirks_status)
  if(NOT ARGC EQUAL 2)
    _cuda_quirks_fail(
      "cuda_quirks_status was given '${ARGN}'. Use cuda_quirks_status(<id> <out-var>)."
    )
  endif()
  string(TOLOWER "${ARGV0}" id)
  _cuda_quirks_settings(settings)
  _cuda_quirks_check_ids(cuda_quirks_status "${id}")
  _cuda_quirks_append(asked ${id})
  # Its probes may need the fixes of the command line, and of the quirks that it follows.
  _cuda_quirks_get(ids ids:command-line)
  _cuda_quirks_get(earlier quirk/${id}:AFTER)
  list(APPEND ids ${earlier} ${id})
  list(REMOVE_DUPLICATES ids)
  _cuda_quirks_judge_project(verdicts "${ids}")
  _cuda_quirks_standing(statuses ${id})
  foreach(verdict IN LISTS verdicts)
    _cuda_quirks_fields(${verdict} quirk status)
    if(quirk STREQUAL id)
      list(APPEND statuses ${status})
    endif()
  endforeach()
  _cuda_quirks_weightiest(status "${statuses}")
  set(${ARGV1} ${status} PARENT_SCOPE)
endfunction()
