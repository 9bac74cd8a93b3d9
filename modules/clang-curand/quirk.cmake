cuda_quirks_define(
  API 1
  KIND automatic
  STAGE headers
  BLOCKING
  AFTER clang-new-toolkit
  SUMMARY "clang includes a cuRAND header in every CUDA file, and this toolkit has no cuRAND"
  WHERE "toolkits from pip or conda that are installed in parts"
  REMEDY "Install cuRAND's headers: nvidia-curand from pip, or libcurand-dev from conda."
  SIGNATURES "curand_mtgp32_kernel.h: curand_mtgp32_kernel[.]h[^ ]* file not found"
  GATE _quirk_clang_curand_gate
)
cuda_quirks_affects(compiler clang)
cuda_quirks_reproducer(probe.cu FAILS_WITH "curand_mtgp32_kernel\\.h' file not found")
cuda_quirks_fix(INCLUDE_LAST overlay SAYS "clang gets an empty curand_mtgp32_kernel.h")

# The header may lie wherever clang looks.
function(_quirk_clang_curand_gate case)
  cuda_quirks_fact(${case} search_path)
  foreach(folder IN LISTS search_path)
    if(EXISTS "${folder}/curand_mtgp32_kernel.h")
      cuda_quirks_answer(${case} AFFECTED no INSPECTED SAYS "clang finds that header")
      return()
    endif()
  endforeach()
endfunction()
