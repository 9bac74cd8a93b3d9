cuda_quirks_define(
  API 1 KIND opt-in STAGE host BLOCKING
  AFTER host-compiler
  STANDS_IN_FOR host-compiler
  SUMMARY "nvcc is to be used with a host compiler that it refuses"
  WHERE "with any host compiler beyond the toolkit's limits; unsupported by NVIDIA"
  REMEDY
    "This pair cannot be forced. Install a host compiler that the toolkit accepts, \
or use a newer toolkit."
  GATE _quirk_force_host_compiler_gate
  PROPOSE _quirk_force_host_compiler_propose
)
cuda_quirks_affects(compiler nvcc)
cuda_quirks_reproducer(probe.cu INSPECTION "The toolkit's header states its limits.")

# Only a pair that is still refused after host-compiler has had its turn.
function(_quirk_force_host_compiler_gate case)
  cuda_quirks_fact(${case} gcc clang newest_gcc newest_clang)
  string(REGEX MATCH "^[0-9]+" major "${gcc}${clang}")
  if(NOT (gcc AND major GREATER newest_gcc) AND NOT (clang AND major GREATER newest_clang))
    cuda_quirks_answer(${case} AFFECTED no SAYS "the toolkit accepts @host@")
  endif()
endfunction()

# Lifts the check, and hides what nvcc's front end cannot parse.
function(_quirk_force_host_compiler_propose case)
  cuda_quirks_fact(${case} flags cplusplus cuda)
  cuda_quirks_answer(${case} OPTIONS -allow-unsupported-compiler INCLUDE_FIRST overlay)
  # nvcc assumes the default dialect of the compilers that it knows, and GCC 11 and 16 raised it.
  if(flags MATCHES "-std[= ]")
  elseif(cplusplus GREATER 201703)
    cuda_quirks_answer(${case} OPTIONS -std=c++20)
  elseif(cplusplus EQUAL 201703 AND cuda VERSION_LESS 11.4)
    cuda_quirks_answer(${case} OPTIONS -std=c++17)
  endif()
  cuda_quirks_answer(${case} SAYS "forced nvcc @cuda@ with @host@, which is unsupported by NVIDIA")
  cuda_quirks_answer(
    ${case}
    NO_FIX
    SAYS "the unsupported pair nvcc @cuda@ with @host@ cannot compile the standard library: @error@"
  )
endfunction()
