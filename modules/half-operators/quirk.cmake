cuda_quirks_define(
  API 1
  KIND opt-in
  STAGE source
  AFTER lost-includes
  SUMMARY "CUDA 12.2 defines operators on __half and __nv_bfloat16 where projects had their own"
  REMEDY
    "Remove the project's own operators and cast mixed operands, or take the toolkit's away again \
with -DCUDA_QUIRKS_ENABLE=half-operators."
  SIGNATURES
    "operator: error: (ambiguous overload for|use of overloaded operator) .*(__half|__nv_bfloat16)"
    "operator: error: redefinition of .*operator.*(__half|__nv_bfloat16)"
    "operator: error: function .operator.*(__half|__nv_bfloat16).* has already been defined"
    "operands: error: more than one operator .* .*(__half|__nv_bfloat16)"
  PROPOSE _quirk_half_operators_propose
)
cuda_quirks_affects(toolkit 12.2..)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH
    "error[^\n]*(ambiguous|redefinition of)[^\n]*(half|bfloat16)|\
error[^\n]*operator[^\n]*(half|bfloat16)[^\n]*already been defined|\
error: more than one [^\n]*(\n  [^\n]*)*(half|bfloat16)"
  HOST
  OPTIONS -I@toolkit_dir@
  LANGUAGES CUDA CXX
  CONFIRM compile
)

# The toolkit's headers include each other by quoted names, so each that leads there is preceded.
function(_quirk_half_operators_propose case)
  cuda_quirks_fact(${case} toolkit_dir)
  foreach(
    name
    IN
    ITEMS fp16 bf16 fp8 fp6 fp4
  )
    set(header cuda_${name}.h)
    if(EXISTS "${toolkit_dir}/${header}")
      set(text "#include <cuda_quirks_old/half.h>\n#include_next <${header}>\n")
      cuda_quirks_answer(${case} WRITE_HEADER ${header} "#pragma GCC system_header\n${text}")
    endif()
  endforeach()
  cuda_quirks_answer(
    ${case}
    INCLUDE_FIRST overlay
    SAYS "left only the operators of CUDA 12.1 for @members@"
  )
endfunction()
