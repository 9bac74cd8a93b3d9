cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SUMMARY "link-time optimisation of host code merges nvcc's objects, which each define fatbinData"
  WHERE "with -flto for the host compiler, as distributions give it"
  REMEDY "Give CUDA sources -Xcompiler=-fno-lto, after the other flags."
  SIGNATURES "fatbinData: symbol .?fatbinData.? is already defined"
  PROPOSE _quirk_host_lto_propose
)
cuda_quirks_affects(compiler nvcc)
cuda_quirks_reproducer(
  first.cu
  second.cu
  FAILS_WITH "fatbinData"
  STEP link
  GIVEN "((-Xcompiler|--compiler-options)[ =](.*[ ,\"])?)?-f(no-)?lto([=, \"].*)?"
  EXAMPLE -Xcompiler=-flto
  OPTIONS -Xcompiler=-fPIC -shared
  LANGUAGES any
  CONFIRM link
  AGREE .
)

# nvcc puts the options that it does not know after those of -Xcompiler, so they have to go.
function(_quirk_host_lto_propose case)
  cuda_quirks_fact(${case} given)
  list(FILTER given INCLUDE REGEX "^-flto")
  foreach(option IN LISTS given)
    cuda_quirks_answer(${case} REPLACE "${option}" " ")
  endforeach()
  cuda_quirks_answer(
    ${case}
    OPTIONS -Xcompiler=-fno-lto
    FOR CUDA
    UNMARKED
    SAYS "@members@ does without -flto, and sources of other languages keep it"
  )
endfunction()
