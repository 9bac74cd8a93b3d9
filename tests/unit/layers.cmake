# tools/layers.py finds each kind of breach.
need_program(python python3)
set(detail "${work}/cmake/detail")
set(check "${python}" "${root}/tools/layers.py" "${work}")
file(
  WRITE "${detail}/judge/a.cmake"
  "function(_cuda_quirks_up)\n_cuda_quirks_aside()\nendfunction()\n"
)
file(WRITE "${detail}/judge/b.cmake" "function(_cuda_quirks_aside)\nendfunction()\n")
file(WRITE "${detail}/hooks/a.cmake" "_cuda_quirks_up()\nvariable_watch(A)\n")
file(WRITE "${work}/modules/some-id/quirk.cmake" "# CACHE\ncuda_quirks_define()\n")
run(${check})

file(APPEND "${detail}/judge/b.cmake" "_cuda_quirks_up()\nget_cmake_property(a cuda_quirks:a)\n")
file(WRITE "${detail}/base/a.cmake" "_cuda_quirks_up(some-id)\nvariable_watch(A)\n")
file(
  APPEND "${work}/modules/some-id/quirk.cmake"
  [[_cuda_quirks_up($ENV{A} $CACHE{B}) get_property()]]
)
run(
  ${check}
  FAILS "base calls _cuda_quirks_up"
  PRINTS "names the quirk some-id" "variable_watch belongs" "use _cuda_quirks_up" "use ENV"
  "use CACHE" "use get_property" "a circle: [^ ]*/judge/..cmake calls [^ ]*/judge/"
  "b.cmake:4: only base/store"
)
