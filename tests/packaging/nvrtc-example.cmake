use(cuda-11.8 locales)
set(src "${root}/examples/nvrtc")
configure(build)
build(build)
run(
  "${cmake}" -E env "LOCPATH=${tools}/locales" LC_ALL=de_DE.UTF-8 build/jit
  PRINTS "fill.long long .*NVRTC_SUCCESS.*1,5"
)
