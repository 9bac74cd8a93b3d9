cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  AFTER conversion-operator
  SUMMARY "nvcc garbles template arguments of an enum that is declared but not yet defined"
  WHERE "pybind11 up to 2.10.0"
  REMEDY
    "Use pybind11 2.10.1 or newer, or nvcc 12.0 or newer. Or repair nvcc's output and patch \
nothing: -DCUDA_QUIRKS_DISABLE=opaque-enum-cast -DCUDA_QUIRKS_ENABLE=garbled-templates."
  SIGNATURES
    "op_<(: couldn[^ ]*t deduce template parameter [^ ]*(id|ot)|op_<[(][a-z0-9_:]*op_id[)] *id"
)
cuda_quirks_affects(compiler nvcc cuda 11.4..12.0)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "no matching (member )?function for call to [^\n]*attach"
  INCLUDING "<pybind11/"
)
# Affected: a parameter type whose template arguments are enums that are only declared so far.
cuda_quirks_fix(
  PATCH pybind11/pybind11.h "const[ \n]+(detail::)?op_ *<[^>]*>[ \n]*&"
  PROOF proof.cu
  EXCERPT
  SAYS "patched a copy of pybind11 for @members@"
)
