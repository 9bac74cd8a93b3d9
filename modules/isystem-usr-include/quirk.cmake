cuda_quirks_define(
  API 1
  KIND automatic
  STAGE command-line
  AFTER host-flags
  SUMMARY "-isystem of the C library's folder hides it from the C++ library's #include_next"
  WHERE "every CUDA compiler with libstdc++"
  REMEDY "Remove -isystem /usr/include: the compiler searches that folder anyway."
  SIGNATURES "include_next: c(math|stdlib)[:0-9]+ fatal error: [^ ]*(math|stdlib)[.]h"
  SELECT _quirk_isystem_usr_include_select
  PROPOSE _quirk_isystem_usr_include_propose
)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH "(math|stdlib)\\.h(: No such file|' file not found)"
  STEP preprocess
  GIVEN "(-isystem|--system-include)[ =]?/.*"
)

# Sets <out> to the options that name the C library's folder, where that is searched anyway.
function(_quirk_isystem_usr_include_options out case)
  cuda_quirks_fact(${case} given subject)
  if(subject STREQUAL "example")
    cuda_quirks_ask(header ${case} HEADER features.h)
    string(REGEX REPLACE "(.*)/features.h$" "-isystem \\1" given "${header}")
  endif()
  set(found "")
  foreach(option IN LISTS given)
    string(REGEX MATCH "/.*" folder "${option}")
    get_filename_component(folder "${folder}" ABSOLUTE)
    if(EXISTS "${folder}/features.h" AND EXISTS "${folder}/math.h")
      cuda_quirks_fact(${case} default_path)
      if(folder IN_LIST default_path)
        list(APPEND found "${option}")
      endif()
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Any other -isystem is harmless.
function(_quirk_isystem_usr_include_select case)
  _quirk_isystem_usr_include_options(options ${case})
  if(options STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED unused)
  else()
    cuda_quirks_answer(${case} OPTIONS ${options})
  endif()
endfunction()

# Drops them.
function(_quirk_isystem_usr_include_propose case)
  _quirk_isystem_usr_include_options(options ${case})
  foreach(option IN LISTS options)
    cuda_quirks_answer(${case} REPLACE "${option}" "")
  endforeach()
  list(JOIN options ", " options)
  cuda_quirks_answer(${case} SAYS "for CUDA sources, ${options} dropped")
endfunction()
