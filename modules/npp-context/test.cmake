# tier2: all
# NPP 13.0 still declares the call, so only the link fails. A source with _Ctx is left alone.
use_on_path(libraries-13.0)
include("${root}/tests/harness/legacy.cmake")
write_legacy_project("npp-C-11;npp-CXX-12")
set(
  start
  "#include <npp.h>\nint main(void) {\n  NppiSize size = {0, 0};\n  return nppiThreshold_GT_8u_C1IR"
)
file(WRITE "${src}/declared.c" "${start}(0, 0, size, 0) == 0;\n}\n")
file(WRITE "${src}/ported.c" "${start}_Ctx(0, 0, size, 0, (NppStreamContext){0});\n}\n")
file(
  APPEND "${src}/CMakeLists.txt"
  [[
link_libraries(CUDA::nppitc)
add_executable(declared declared.c)
add_executable(ported ported.c)
]]
)
pair(npp-context build "undefined reference to .npp|nppSetStream[^ ]* was not declared")
run(nm -u with/declared PRINTS "nppiThreshold_GT_8u_C1IR_Ctx" "nppGetStreamContext")
expect_bystander(ported ported.c)

# Under cuda-quirks build the object is made before the failure shows, so the link makes it again.
set(compile gcc "-I${toolkit}/include" -c src/declared.c)
set(
  link
  gcc
  declared.o
  "-L${toolkit}/lib"
  -lnppitc
  -lnppc
  -lcudart
)
repaired(${compile})
repaired(${link} PRINTS "npp-context: fixed")
run(nm -u a.out PRINTS "nppiThreshold_GT_8u_C1IR_Ctx")
