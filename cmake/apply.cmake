#[=======================================================================[.rst:
cuda_quirks_apply
-----------------

.. code-block:: cmake

  cuda_quirks_apply(<target>... [QUIRKS <id>...])

Fixes the targets for every relevant quirk, or only for those named. The work is done at the end
of the configure, so the call may come before or after the targets get their sources and
libraries. An interface library stands for the targets of this build that use it.
#]=======================================================================]
function(cuda_quirks_apply)
  cmake_parse_arguments(PARSE_ARGV 0 _cuda_quirks "" "" QUIRKS)
  set(usage "Use cuda_quirks_apply(<target>... [QUIRKS <id>...]).")
  if(NOT DEFINED _cuda_quirks_UNPARSED_ARGUMENTS)
    _cuda_quirks_fail("cuda_quirks_apply was given no target. ${usage}")
  elseif(_cuda_quirks_KEYWORDS_MISSING_VALUES)
    _cuda_quirks_fail("cuda_quirks_apply was given QUIRKS and no id. ${usage}")
  endif()
  string(TOLOWER "${_cuda_quirks_QUIRKS}" ids)
  _cuda_quirks_settings(settings)
  _cuda_quirks_found_toolkit(ignored)
  _cuda_quirks_check_ids("cuda_quirks_apply(QUIRKS)" "${ids}")
  _cuda_quirks_append(asked "${ids}")
  if(ids STREQUAL "")
    set(ids all)
  endif()
  list(TRANSFORM ids PREPEND A)

  foreach(target IN LISTS _cuda_quirks_UNPARSED_ARGUMENTS)
    if(NOT TARGET "${target}")
      _cuda_quirks_fail(
        "cuda_quirks_apply: '${target}' is neither a target nor the keyword QUIRKS. ${usage}"
      )
    endif()
    get_target_property(real "${target}" ALIASED_TARGET)
    if(real)
      set(target "${real}")
    endif()
    get_target_property(type "${target}" TYPE)
    get_target_property(imported "${target}" IMPORTED)
    if(imported OR type STREQUAL "UTILITY")
      _cuda_quirks_fail(
        "cuda_quirks_apply: '${target}' is an imported or custom target, which this build does not \
compile. Name the library or executable that uses it."
      )
    elseif(type STREQUAL "INTERFACE_LIBRARY")
      _cuda_quirks_append("applied_interface:${target}" "${ids}")
    else()
      _cuda_quirks_append("applied:${target}" "${ids}")
    endif()
  endforeach()
endfunction()
