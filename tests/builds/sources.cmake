# What depends on the source is changed only for one that fails without it; host code included.
use_on_path(cuda-13.0)
copy_sources("${work}" "thrust_device.cu thrust_host.cpp")
file(WRITE "${work}/old.cu" "static_assert(__cplusplus == 201402L, \"raised\");\n")
file(WRITE "${work}/wrong.cu" "int typo = ;\n")
run(nvcc -std=c++14 -c thrust_device.cu FAILS "requires at least C")
repaired(nvcc -std=c++14 -c thrust_device.cu PRINTS "raised thrust_device.cu" SILENT "error")
expect_status(. cccl-cxx17 fixed probe)
repaired(nvcc -std=c++14 -c old.cu SILENT CudaQuirks)
expect_status(. cccl-cxx17 advisory)
repaired(nvcc -c wrong.cu FAILS "expected an expression" SILENT "CudaQuirks|expected.*expected")

run(g++ "-I${toolkit}/include" -c thrust_host.cpp FAILS "No such file")
repaired(g++ "-I${toolkit}/include" -c thrust_host.cpp PRINTS "cccl-include-dir: fixed")

# A quirk from outside works too, and is not called fixed while the source still fails so.
write_quirk(
  needs-macro
  [[
cuda_quirks_define(API 1 KIND automatic STAGE source SUMMARY "acme fails" REMEDY "Mend it.")
cuda_quirks_reproducer(probe.cu FAILS_WITH "acme is broken" INCLUDING "<acme.h>")
cuda_quirks_fix(DEFINE ACME_OK SAYS "mended @members@")
]]
  "#include <acme.h>"
)
file(WRITE "${work}/include/acme.h" "#ifndef ACME_OK\n#error acme is broken\n#endif\n")
file(WRITE "${work}/user.cu" "#include <acme.h>\n")
file(WRITE "${work}/stubborn.cu" "#undef ACME_OK\n#include <acme.h>\n")
set(ENV{CUDA_QUIRKS_PATH} "${work}/quirks")
repaired(nvcc -Iinclude -c user.cu PRINTS "needs-macro: fixed: mended user.cu")
repaired(nvcc -Iinclude -c stubborn.cu FAILS "needs-macro: unfixed" SILENT ": fixed")
