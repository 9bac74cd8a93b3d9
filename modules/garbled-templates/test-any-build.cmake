# Under `cuda-quirks build`, only a source that has something to repair is said to be fixed.
use_on_path(cuda-12.1)
need(gcc-11)
need_program(ccache ccache)
set(ENV{CCACHE_DIR} "${work}/ccache")
copy_sources("${work}" "garbled_silently.cu garbled_not.cu kernel.cu")
file(MAKE_DIRECTORY "${work}/my include")
file(RENAME "${work}/garbled_silently.cu" "${work}/my include/shapes.h")
file(WRITE "${work}/app.cu" "#include <shapes.h>\n")
set(compile nvcc -ccbin "${tools}/gcc-11/bin/g++" "-Imy include")

repaired(${compile} -c kernel.cu SILENT CudaQuirks)
file(READ "${work}/cuda-quirks/.cuda-quirks/probes.log" log)
expect_no_match("${log}" "== (interposer|garbled-templates)")
repaired(${compile} -c kernel.cu)
file(READ "${work}/cuda-quirks/.cuda-quirks/probes.log" later)
expect_equal("${later}" "${log}")

run(${compile} app.cu -o app)
run(./app PRINTS "calls 0,")
repaired(
  "${ccache}" ${compile} -c app.cu
  PRINTS "garbled-templates: fixed: [^-]* in app.cu"
  SILENT warning
)
expect_status(. garbled-templates fixed probe)
run(${compile} app.o -o app)
run(./app PRINTS "calls 10,")

repaired(${compile} garbled_not.cu -o bystander SILENT CudaQuirks)
expect_status(. garbled-templates advisory)
run(./bystander)
