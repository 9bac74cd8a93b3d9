cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE link
  SUMMARY "CMake links clang's separable device code with a fatbinary option that CUDA 13 removed"
  WHERE "clang with CUDA 13 and CUDA_SEPARABLE_COMPILATION, before CMake 4.5"
  REMEDY "Use CMake 4.5 or newer, which leaves that step to clang; or compile with nvcc."
  SIGNATURES "fatbinary: fatbinary fatal *: Unknown option [^ a-z]*im[^a-z]"
)
