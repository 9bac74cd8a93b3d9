# tier2: all
need(cuda-11.8 gcc-11 pybind11-2.10.0)
run(
  "${root}/tools/demo" "${work}/demo"
  PRINTS "no matching function.*opaque-enum-cast: fixed.*= 5.0"
)
