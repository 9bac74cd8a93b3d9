cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  AFTER removed-api
  SUMMARY "NPP 13 has only the functions that end in _Ctx, though it still declares many others"
  REMEDY
    "Call the function with _Ctx, and give it an NppStreamContext that you have filled. If the \
configure missed the source, ask for the old calls with -DCUDA_QUIRKS_ENABLE=npp-context."
  SIGNATURES
    "npp: undefined reference to .npp[is][A-Za-z0-9]+_[A-Za-z0-9_]*[^x][^A-Za-z0-9_]"
    "npp: error:.*npp([is][A-Za-z0-9]+_[A-Za-z0-9_]+|[GS]etStream[A-Za-z]*)[^ ]* (is undef|was not)"
  SELECT _quirk_npp_context_select
  PROPOSE _quirk_npp_context_propose
)
cuda_quirks_affects(toolkit 13.0..)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH
    "(undefined reference to .|undefined symbol: |declaration of function [^ a-z]+|identifier .)\
npp[isGS]|npp[isGS][A-Za-z0-9_]+[^ ]* was not declared"
  STEP link
  HOST
  OPTIONS -I@toolkit_dir@
  LANGUAGES CUDA CXX C
  CONFIRM compile
)

# Only a link shows that a declared function is gone, so a suspect is linked against all of NPP.
function(_quirk_npp_context_select case)
  cuda_quirks_fact(${case} toolkit_dir)
  set(libraries "")
  if(EXISTS "${toolkit_dir}/npp.h")
    string(REGEX REPLACE "([][*?])" "[\\1]" literal "${toolkit_dir}")
    file(GLOB libraries "${literal}/../lib*/libnpp*.so" "${literal}/../lib/*/libnpp*.so")
  endif()
  if(libraries STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED unused)
  else()
    cuda_quirks_answer(${case} LIBRARIES ${libraries})
  endif()
endfunction()

# Gives each function that the sources name the context that NPP itself used to give it.
function(_quirk_npp_context_propose case)
  cuda_quirks_fact(${case} toolkit_dir evidence)
  string(REGEX MATCHALL "npp[is][A-Za-z0-9]+_[A-Za-z0-9_]+" names "${evidence}")
  list(REMOVE_DUPLICATES names)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${toolkit_dir}")
  file(GLOB headers RELATIVE "${toolkit_dir}" "${literal}/npp*.h")
  set(macros "")
  foreach(header IN LISTS headers)
    file(READ "${toolkit_dir}/${header}" text)
    foreach(name IN LISTS names)
      string(FIND "${text}" "${name}_Ctx" position)
      if(position GREATER -1)
        set(call "${name}_Ctx(__VA_ARGS__, cuda_quirks_npp_context())")
        string(APPEND macros "#define ${name}(...) ${call}\n")
      endif()
    endforeach()
  endforeach()
  # The macros must not meet the declarations that are left, so they are put aside for each header.
  string(REGEX REPLACE "#define ([A-Za-z0-9_]+)[^\n]*" "#undef \\1" aside "${macros}")
  cuda_quirks_answer(${case} WRITE_HEADER cuda_quirks_npp_undefine.h "${aside}\n")
  cuda_quirks_answer(
    ${case}
    WRITE_HEADER cuda_quirks_npp_define.h "#include <cuda_quirks_old/npp.h>\n${macros}"
  )
  list(REMOVE_ITEM headers nppdefs.h)
  foreach(header IN LISTS headers)
    string(
      JOIN "\n"
      text
      "#pragma GCC system_header"
      "#include <cuda_quirks_npp_undefine.h>"
      "#include_next <${header}>"
      "#include <cuda_quirks_npp_define.h>\n"
    )
    cuda_quirks_answer(${case} WRITE_HEADER ${header} "${text}")
  endforeach()
  cuda_quirks_answer(
    ${case}
    INCLUDE_FIRST overlay
    SAYS "the NPP calls of @members@ get the context of NPP's current stream"
  )
endfunction()
