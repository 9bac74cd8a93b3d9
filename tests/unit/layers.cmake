# tools/layers.py finds each kind of breach.
need_program(python python3)
file(WRITE "${work}/cmake/detail/judge/a.cmake" "function(_cuda_quirks_up)\nendfunction()\n")
file(WRITE "${work}/modules/some-id/quirk.cmake" "# CACHE\ncuda_quirks_define()\n")
file(WRITE "${work}/cmake/CudaQuirks.cmake" "_cuda_quirks_use(base/b)\n")
file(WRITE "${work}/cmake/detail/base/b.cmake" "function(_cuda_quirks_early)\nendfunction()\n")
file(WRITE "${work}/cmake/detail/judge/b.cmake" "_cuda_quirks_use(judge/a)\n")
set(
  early
  [[
function(f)
  _cuda_quirks_early()
  if(x)
    _cuda_quirks_up()
  else()
    _cuda_quirks_up()
  endif()
endfunction()
]]
)
file(WRITE "${work}/cmake/detail/hooks/a.cmake" "${early}")
run("${python}" "${root}/tools/layers.py" "${work}" FAILS "^[^\n]*a.cmake:7: call [a-z_]*.judge/a")
file(WRITE "${work}/cmake/detail/hooks/a.cmake" "_cuda_quirks_use(judge/c)\n")
run("${python}" "${root}/tools/layers.py" "${work}" FAILS "there is no file judge/c")
file(
  WRITE "${work}/cmake/detail/hooks/a.cmake"
  "_cuda_quirks_use(judge/b)\n_cuda_quirks_up()\nvariable_watch(A)\n"
)
run("${python}" "${root}/tools/layers.py" "${work}")
file(WRITE "${work}/cmake/detail/base/a.cmake" "_cuda_quirks_up(some-id)\nvariable_watch(A)\n")
file(
  APPEND "${work}/modules/some-id/quirk.cmake"
  [[_cuda_quirks_up($ENV{A} $CACHE{B}) get_property()]]
)
run(
  "${python}" "${root}/tools/layers.py" "${work}"
  FAILS "base calls _cuda_quirks_up"
  PRINTS "names the quirk some-id" "variable_watch belongs" "use _cuda_quirks_up" "use ENV"
  "use CACHE" "use get_property"
)
