# Some projects never enable CUDA, and run nvcc from a script that stands for the C++ compiler. The
# launcher cannot judge that toolchain, so the user is told of the verb that can.

# Sets <out> to the script that turns C++ compiles of <targets> into nvcc's, or to nothing.
function(_cuda_quirks_hiding_script out targets)
  get_property(_cuda_quirks_value GLOBAL PROPERTY RULE_LAUNCH_COMPILE)
  set(words "${_cuda_quirks_value}")
  get_property(_cuda_quirks_value DIRECTORY PROPERTY RULE_LAUNCH_COMPILE)
  string(REPLACE " " ";" words "${words} ${_cuda_quirks_value}")
  list(APPEND words ${CMAKE_CXX_COMPILER_LAUNCHER} ${CMAKE_CXX_COMPILER})
  foreach(target IN LISTS targets)
    get_property(_cuda_quirks_value TARGET "${target}" PROPERTY RULE_LAUNCH_COMPILE SET)
    if(_cuda_quirks_value)
      get_target_property(more "${target}" RULE_LAUNCH_COMPILE)
      string(REPLACE " " ";" more "${more}")
      list(APPEND words ${more})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES words)
  set(${out} "" PARENT_SCOPE)
  foreach(path IN LISTS words)
    if(IS_ABSOLUTE "${path}" AND EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
      file(READ "${path}" text LIMIT 100000)
      if(text MATCHES "^#!.*\n[^#\n]*nvcc")
        set(${out} "${path}" PARENT_SCOPE)
        return()
      endif()
    endif()
  endforeach()
endfunction()

# Announces the early defects of an nvcc that <targets> hide. <toolchain> is the project's own. That
# the script runs this nvcc is a guess, so they are advice.
function(_cuda_quirks_advise_on_hidden_nvcc settings toolchain targets)
  _cuda_quirks_fields(${toolchain} kind cxx_language)
  _cuda_quirks_get(whole whole_project)
  if(kind OR NOT whole OR _CUDA_QUIRKS_UNDER_BUILD OR NOT cxx_language STREQUAL "CXX")
    return()
  endif()
  _cuda_quirks_hiding_script(script "${targets}")
  _cuda_quirks_path_folders(folders)
  _cuda_quirks_first_holder(folder "${folders}" nvcc)
  if(script STREQUAL "" OR folder STREQUAL "")
    return()
  endif()
  _cuda_quirks_fact(host ${toolchain} cxx_path)
  set(options "-ccbin=${host}")
  if(host STREQUAL script)
    set(options "")
  endif()
  _cuda_quirks_command_toolchain(toolchain ${toolchain} CUDA "${folder}/nvcc" "${options}")
  _cuda_quirks_command_subject(subject ${toolchain} "${options}")
  _cuda_quirks_get(ids early_ids)
  _cuda_quirks_judge(verdicts ${settings} ${subject} "${ids}")
  _cuda_quirks_as_advice(
    verdicts
    "${verdicts}"
    "nvcc seems to run behind ${script}, out of a toolchain file's reach. Configure and build \
under: cuda-quirks build --"
  )
  _cuda_quirks_announce(${settings} "${verdicts}" "")
endfunction()
