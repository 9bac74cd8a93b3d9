# A header of the toolchain that changes between two configures, keeping its size and time, is seen.
use(cuda-13.0)
file(WRITE "${work}/include/extra.h" "// one\n")
write_project(CUDA "add_library(library OBJECT kernel.cu)")
set(
  options
  QUIRKS
  "-DCMAKE_CUDA_FLAGS=-include ${work}/include/extra.h"
  -DCUDA_QUIRKS_PATH=${work}/quirks
)
write_quirk(
  sample
  [[
cuda_quirks_define(API 1 KIND diagnosis STAGE source SUMMARY "A sample" REMEDY "None.")
cuda_quirks_reproducer(probe.cu FAILS_WITH "never" STEP preprocess)
]]
  "int probe;"
)
configure(hashed ${options})
configure(hashed ${options})
expect_probes(hashed 0)
run(cp -p include/extra.h reference)
file(WRITE "${work}/include/extra.h" "// two\n")
run(touch -r reference include/extra.h)
configure(hashed ${options})
expect_probes(hashed 1)

# So is one in a folder that the compiler searches by itself.
set(own "${work}/own's é")
file(WRITE "${own}/own.h" "// one\n")
file(WRITE "${work}/include/extra.h" "#include <own.h>\n")
set(ENV{CPLUS_INCLUDE_PATH} "${own}")
configure(hashed ${options})
configure(hashed ${options})
expect_probes(hashed 0)
run(cp -p "${own}/own.h" reference)
file(WRITE "${own}/own.h" "// two\n")
run(touch -r reference "${own}/own.h")
configure(hashed ${options})
expect_probes(hashed 1)
