# tier2: all
# Each name as a call, an address and a type: however a compiler words that error, it is expected.
include("${root}/tests/harness/legacy.cmake")
use_on_path(libraries-13.0)
need(cuda-11.8)
write_old_programs(npp c 1 "${tools}/cuda-11.8/include")
file(READ "${work}/forms.txt" uses)
string(APPEND uses "nppSetStream(0);\nint (*pointer)(void) = nppGetGpuNumSMs;\n")
expect_every_form(
  npp-context
  "#include <npp.h>\n"
  "${uses}"
  200
  "npp[isGS][A-Za-z0-9_]+[^ ]* (und|is und|was not)|identifier .npp"
)
