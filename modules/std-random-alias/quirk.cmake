cuda_quirks_define(
  API 1
  KIND automatic
  STAGE stdlib
  SUMMARY "nvcc cannot read the __extension__ before an alias in libstdc++ 12's <random>"
  REMEDY "Use nvcc 12 or newer, or a host compiler whose libstdc++ is 11 or older."
  SIGNATURES "random.h: bits/random[.]h[(][0-9]+[)]: error: expected a declaration"
)
cuda_quirks_affects(compiler nvcc cuda ..12.0 libstdcxx 12..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "random\\.h\\([0-9]+\\): error: expected a declaration")
cuda_quirks_fix(
  DERIVE_HEADER
    bits/random.h
    "__extension__ using ([a-z_]+) = ([a-z_0-9 ]+)"
    "__extension__ typedef \\2 \\1"
  SAYS "CUDA sources read a <random> in which that alias is a typedef"
)
