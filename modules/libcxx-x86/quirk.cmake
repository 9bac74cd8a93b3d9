cuda_quirks_define(
  API 1
  KIND partial
  STAGE headers
  BLOCKING
  AFTER mixed-headers
  SUMMARY "the toolkit refuses libc++ on x86"
  WHERE "toolkits that carry the check (seen in 12.4 and 13.0)"
  REMEDY "Remove -stdlib=libc++ from the CUDA flags, or compile CUDA with clang itself."
  SIGNATURES "libc++: libc[+][+] is not supported on x86"
  GATE _quirk_libcxx_x86_gate
)
cuda_quirks_affects(libcxx .. x86 1..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "libc\\+\\+ is not supported on x86")
# clang parses libc++ itself, so the check can be lifted. nvcc's front end cannot.
cuda_quirks_fix(
  WHEN compiler clang
  DEFINE _ALLOW_UNSUPPORTED_LIBCPP
  SAYS "lifted the toolkit's check, which is unsupported by NVIDIA"
)
cuda_quirks_fix(
  WHEN compiler nvcc
  NO_FIX
  SAYS "@host@ uses libc++, which nvcc @cuda@ refuses on x86"
)

# The toolkit's header says whether it has the check.
function(_quirk_libcxx_x86_gate case)
  cuda_quirks_fact(${case} own_dir)
  set(lines "")
  if(EXISTS "${own_dir}/crt/host_defines.h")
    file(STRINGS "${own_dir}/crt/host_defines.h" lines REGEX "_ALLOW_UNSUPPORTED_LIBCPP")
  endif()
  if(lines STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED no)
  endif()
endfunction()
