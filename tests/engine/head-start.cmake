# nvcc is measured while the engine loads, but only for a project that needs it, and only that run
# counts which has the environment of the judgement.
use(cuda-13.0)
script("${work}/bin/nvcc" "echo \"$* $NVCC_APPEND_FLAGS\" >>'${work}/calls'\nexec '${nvcc}' \"$@\"")
set(ours QUIRKS "-DCMAKE_CUDA_COMPILER=${work}/bin/nvcc")

# Checks the runs of the preprocessor since the last check.
function(expect_measured expected)
  file(STRINGS "${work}/calls" calls REGEX "facts.cpp")
  list(TRANSFORM calls REPLACE ".* (facts.cpp)" "\\1")
  expect_equal("${calls}" "${expected}")
  file(WRITE "${work}/calls" "")
endfunction()

file(WRITE "${work}/calls" "")
write_project(CXX "")
configure(plain ${ours})
expect_measured("")
write_project("CXX CUDA" "")
foreach(time IN ITEMS first again)
  configure(build ${ours})
  expect_measured("facts.cpp ")
endforeach()
write_project(CXX "set(ENV{NVCC_APPEND_FLAGS} -DLATE)\nenable_language(CUDA)")
configure(build ${ours})
expect_measured("facts.cpp ;facts.cpp -DLATE")

# A header of the toolchain that changes between two configures, keeping its size and time, is seen.
file(WRITE "${work}/include/extra.h" "// one\n")
write_project(CUDA "add_library(library OBJECT kernel.cu)")
set(
  options
  ${ours}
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

# So is one in a folder that the compiler searches by itself, which is hashed in the background.
set(own "${work}/own's é")
file(WRITE "${own}/own.h" "// one\n")
file(WRITE "${work}/include/extra.h" "#include <own.h>\n")
set(ENV{CPLUS_INCLUDE_PATH} "${own}")
configure(hashed ${options})
configure(hashed ${options})
expect_probes(hashed 0)
file(GLOB printed "${work}/hashed/cuda-quirks/ahead/digests-*.out")
file(READ "${printed}" digests)
expect_match("${digests}" "  [^\n]*/own's é/own.h\n")
run(cp -p "${own}/own.h" reference)
file(WRITE "${own}/own.h" "// two\n")
run(touch -r reference "${own}/own.h")
configure(hashed ${options})
expect_probes(hashed 1)
