cuda_quirks_define(
  API 1
  KIND automatic
  STAGE stdlib
  SUMMARY "nvcc garbles a default template argument in libstdc++ 12's std::map"
  WHERE "in C++17"
  REMEDY "Use nvcc 12, C++14, or a host compiler with libstdc++ 11."
  SIGNATURES
    "stl_map.h: stl_map[.]h[:0-9]+ error: (expression contains unexpanded|parameter packs not)"
)
cuda_quirks_affects(compiler nvcc cuda ..12.0 libstdcxx 12..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "stl_map\\.h[^\n]*(unexpanded parameter pack|packs not expanded)"
  OPTIONS -std=c++17
)
cuda_quirks_fix(
  DERIVE_HEADER
    bits/stl_map.h
    "__usable_key<(decltype\\(__a\\))>"
    "__usable_key<\\1, remove_reference_t<\\1>>"
  SAYS "CUDA sources read a <map> that spells the argument out"
)
