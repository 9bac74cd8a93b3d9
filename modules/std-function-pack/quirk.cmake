cuda_quirks_define(
  API 1
  KIND automatic
  STAGE stdlib
  SUMMARY "nvcc garbles two noexcept clauses in libstdc++'s std::function"
  REMEDY "Use nvcc 11.7 or newer, or GCC 10 as the host compiler."
  SIGNATURES "std_function.h: std_function[.]h[:0-9]+ error: parameter packs not expanded"
)
cuda_quirks_affects(compiler nvcc cuda ..11.7 libstdcxx 11..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "parameter packs not expanded")
cuda_quirks_fix(
  DERIVE_HEADER
    bits/std_function.h
    "noexcept\\(_Handler<_Functor>::template _S_nothrow_init<_Functor>\\(\\)\\)"
    ""
  SAYS "in CUDA sources, making a std::function from a callable is never noexcept"
)
