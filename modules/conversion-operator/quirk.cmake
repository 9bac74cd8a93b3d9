cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SUMMARY "nvcc respells a dependent conversion operator in a way that GCC 12 rejects"
  WHERE "pybind11 up to 2.11.2"
  REMEDY
    "Use pybind11 2.12.0 or newer, or nvcc 12.2 or newer. Or repair nvcc's output and patch \
nothing: -DCUDA_QUIRKS_DISABLE=conversion-operator -DCUDA_QUIRKS_ENABLE=garbled-templates."
  SIGNATURES "template-name: cast[.]h[:(][0-9:)]+ error: expected template-name before"
)
cuda_quirks_affects(compiler nvcc cuda ..12.2 gcc 12..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "expected template-name before" INCLUDING "<pybind11/")
# Affected: a conversion function named through a dependent member template.
cuda_quirks_fix(
  PATCH pybind11/cast.h "\\.operator[ \n]+typename"
  PROOF proof.cu
  EXCERPT
  SAYS "patched a copy of pybind11 for @members@"
)
