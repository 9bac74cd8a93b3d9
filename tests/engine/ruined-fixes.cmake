# variants: sound ruined
# One quirk for each kind of action. Each is fixed while its action is sound, and unfixed once that
# is ruined. The patch is for a library that is one header, with no folder of its own.
use(cuda-12.4)
set(good 1)
set(dialect 17)
if(variant STREQUAL "ruined")
  set(good 2)
  set(dialect 14)
endif()
set(ids "")

# Adds the quirk <id>: its probe needs <condition> after <prelude>, and <actions> are its fix.
function(add_quirk id prelude condition actions selection)
  set(probe "${prelude}\n#if !(${condition})\n#error lacks_${id}\n#endif")
  write_quirk(
    ${id}
    "cuda_quirks_define(API 1 KIND automatic STAGE source SUMMARY broken REMEDY Mend.)
cuda_quirks_reproducer(probe.cu FAILS_WITH lacks_${id} STEP preprocess ${selection})
cuda_quirks_fix(${actions} SAYS mended)"
    "${probe}"
  )
  file(APPEND "${src}/all.cu" "${probe}\n")
  set(ids ${ids} ${id} PARENT_SCOPE)
endfunction()

add_quirk(define "" "A == 1" "DEFINE A=${good}" "")
add_quirk(options "" "B == 1" "OPTIONS -DB=${good}" "")
add_quirk(replace "" "C == 1" "REPLACE -DC=0 -DC=${good}" "GIVEN -DC=0")
add_quirk(standard "" "__cplusplus > 201402" "STANDARD ${dialect}" "")
add_quirk(forced "" "D == 1" "FORCE_INCLUDE d.h" "")
file(WRITE "${work}/quirks/forced/d.h" "#define D ${good}\n")
add_quirk(first "#include <e.h>" "E == 1" "INCLUDE_FIRST overlay" ""
)
file(WRITE "${work}/quirks/first/overlay/e.h" "#define E ${good}\n")
add_quirk(written "#include <f.h>" "F == 1" "WRITE_HEADER f.h \"#define F ${good}\"" ""
)
add_quirk(derived "#include <g.h>" "G == 1" "DERIVE_HEADER g.h \"G 0\" \"G ${good}\"" ""
)
add_quirk(patched "#include <h.h>" "H == 1" "PATCH h.h \"H 0\"" ""
)
file(
  WRITE "${work}/quirks/patched/value.diff"
  "--- a/h.h\n+++ b/h.h\n@@ -1 +1 @@\n-#define H 0\n+#define H ${good}\n"
)
foreach(name E F G H)
  string(TOLOWER ${name} header)
  file(WRITE "${src}/library/${header}.h" "#define ${name} 0\n")
endforeach()
write_project(
  CUDA
  [[
string(APPEND CMAKE_CUDA_FLAGS " -isystem ${CMAKE_SOURCE_DIR}/library -std=c++14")
add_library(code OBJECT all.cu)
target_compile_options(code PRIVATE -DC=0)
]]
)
configure(build QUIRKS "-DCUDA_QUIRKS_PATH=${work}/quirks")
if(variant STREQUAL "sound")
  build(build)
  foreach(id IN LISTS ids)
    expect_status(build ${id} fixed probe)
  endforeach()
else()
  build(build FAILS "replace: unfixed")
  foreach(id IN LISTS ids)
    expect_status(build ${id} unfixed probe)
  endforeach()
  commands(text build)
  expect_no_match("${text}" "CUDA_QUIRKS|=2|/quirks/|<build>/cuda-quirks")
endif()
