cuda_quirks_define(
  API 1
  KIND helper
  STAGE runtime
  SUMMARY "long has 32 bits here, in kernels too"
  WHERE "Windows, and any platform with a 32-bit long"
  REMEDY "Spell types in kernel source with cuda_quirks::type_name<T>() or cuda_quirks_type_name."
  GATE _quirk_long_width_gate
  SELECT _quirk_long_width_select
)
# It only compiles, so it works in cross builds.
cuda_quirks_reproducer(probe.cpp FAILS_WITH "long_has_64_bits" HOST LANGUAGES any READS applied)
cuda_quirks_fix(INCLUDE_LAST include SAYS "long has 32 bits here, in kernels too")

# The CUDA compiler has told its width already, where there is one. On Linux it is that of a
# pointer.
function(_quirk_long_width_gate case)
  cuda_quirks_fact(${case} long_size pointer_size system)
  if("${long_size} ${pointer_size} ${system}" MATCHES "^8? 8 Linux$")
    cuda_quirks_answer(${case} AFFECTED no INSPECTED SAYS "long has 64 bits")
  endif()
endfunction()

# Any target may write kernel source, unless the project has nothing to do with CUDA. Only the width
# decides; the platform's name is a guess for when probing is off.
function(_quirk_long_width_select case)
  cuda_quirks_fact(${case} applied toolkit_dir subject probing system pointer_size)
  if(NOT applied AND toolkit_dir STREQUAL "" AND NOT subject STREQUAL "example")
    cuda_quirks_answer(${case} AFFECTED unused)
  elseif(NOT probing AND NOT system MATCHES "^Windows" AND NOT pointer_size EQUAL 4)
    cuda_quirks_answer(${case} AFFECTED no)
  endif()
endfunction()
