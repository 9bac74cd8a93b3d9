cuda_quirks_define(
  API 1
  KIND automatic
  STAGE command-line
  SUMMARY "options meant for the host compiler reach nvcc, which reads them as its own"
  REMEDY "Give such options to CUDA sources as -Xcompiler=<option>, or only to other languages."
  SIGNATURES
    "Werror: is not defined for option [^ ]*Werror"
    "defined: Value [^ ]*(gnu[+][+]..|c[+][+][0-9][a-z])[^ ]* is not defined for option [^ ]*std"
    "expected: nvcc fatal *: [^ a-z]+(s|g|z|fast)[^ a-z]+: expected a number"
  PROPOSE _quirk_host_flags_propose
)
cuda_quirks_affects(compiler nvcc)
# nvcc refuses these while it reads its command line, so a dry run shows it.
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "is not defined for option .(Werror|std)|expected a number|argument expected after"
  STEP dry-run
  GIVEN "-Werror(=.+)?|-O(s|g|z|fast)?|--?std[= ](gnu[+][+]..|c[+][+][0-9][a-z])"
  EXAMPLE -Os
)

# Hands each option to the host compiler. nvcc has a -Werror of its own, whose kinds stay with it.
function(_quirk_host_flags_propose case)
  cuda_quirks_fact(${case} given probing)
  list(REMOVE_DUPLICATES given)
  cuda_quirks_fact(${case} compiler_path)
  if(compiler_path MATCHES "\\.[Ee][Xx][Ee]$" AND given MATCHES "-Werror|-O(g|z|fast)")
    cuda_quirks_answer(${case} NO_FIX SAYS "${CMAKE_MATCH_0} is GCC's, and cl.exe refuses it too")
    return()
  endif()
  set(its_own "all-warnings|cross-execution-space-call|deprecated-declarations|reorder")
  string(APPEND its_own "|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this")
  set(actions "")
  set(doubtful "")
  foreach(option IN LISTS given)
    if(option MATCHES "std[= ](gnu|c)[+][+](..)")
      # nvcc's front end must know the dialect too, and has only the ISO names.
      set(year ${CMAKE_MATCH_2})
      if(" 98=03 0x=11 1y=14 1z=17 2a=20 2b=23" MATCHES " ${year}=(..)")
        set(year ${CMAKE_MATCH_1})
      endif()
      list(APPEND actions REPLACE "${option}" -std=c++${year})
    elseif(option MATCHES "^-Werror=(${its_own})(,|$)")
      list(APPEND doubtful "${option}")
    else()
      list(APPEND actions REPLACE "${option}" "-Xcompiler=${option}")
    endif()
  endforeach()
  # An older nvcc lacks some of those kinds, and names one at a time.
  foreach(round IN LISTS doubtful)
    if(probing)
      cuda_quirks_try(outcome ${case} ${actions})
      foreach(option IN LISTS doubtful)
        string(REGEX REPLACE "^-Werror=|," "|" kinds "${option}")
        if(outcome_output MATCHES "Value '(-${kinds})'")
          list(APPEND actions REPLACE "${option}" "-Xcompiler=${option}")
        endif()
      endforeach()
    endif()
  endforeach()
  string(REGEX REPLACE "REPLACE;([^;]+);([^;]+);?" "\\1 became \\2, " changes "${actions}")
  string(REGEX REPLACE ", $" "" changes "${changes}")
  cuda_quirks_answer(${case} ${actions} SAYS "for CUDA sources, ${changes}")
endfunction()
