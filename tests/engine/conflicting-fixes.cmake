# A fix that a later one undoes is not fixed, and nor is one that its back end cannot render.
use(cuda-12.4)
set(define "cuda_quirks_define(API 1 KIND automatic STAGE source SUMMARY broken REMEDY Mend.)")
set(reproducer "cuda_quirks_reproducer(probe.cu FAILS_WITH lacking STEP preprocess)")
set(error "\n#error lacking\n#endif")
write_quirk(a "${define}\n${reproducer}\ncuda_quirks_fix(DEFINE A SAYS a)" "#if !A || B${error}")
write_quirk(b "${define}\n${reproducer}\ncuda_quirks_fix(DEFINE B SAYS b)" "#if !B${error}")
write_quirk(
  c
  "${define}\n${reproducer}\ncuda_quirks_fix(DEFINE C HOST_COMPILER g++ SAYS c)"
  "#if !C${error}"
)
write_project(CUDA "add_library(code OBJECT kernel.cu)")
configure(
  build QUIRKS "-DCUDA_QUIRKS_PATH=${work}/quirks"
  PRINTS "a: unfixed: broken, and the fix fails beside the others" "b: fixed"
  "c: unfixed: broken, and its fix needs HOST_COMPILER"
  SILENT "[ac]: fixed"
)
commands(text build)
expect_match("${text}" " -DB ")
expect_no_match("${text}" " -D[AC] ")
