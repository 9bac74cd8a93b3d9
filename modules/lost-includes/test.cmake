# libstdc++ 13, where a header needs <cstdint> before its source includes that. One bystander has it
# in time, and another by a way that only the preprocessor knows: the configure compiles neither.
use(cuda-12.4 gcc-13)
write_project(
  CUDA
  [[
add_library(old OBJECT old.cu)
add_library(ported OBJECT ported.cu lucky.cu)
]]
)
set(use "std::uintptr_t address(void *memory) { return std::uintptr_t(memory); }\n")
file(WRITE "${src}/address.h" "#include <string>\n${use}")
file(WRITE "${src}/old.cu" "#include \"address.h\"\n#include <cstdint>\n")
file(WRITE "${src}/ported.cu" "#include <cstdint>\n#include \"address.h\"\n")
file(WRITE "${src}/lucky.cu" "#include <ratio>\n${use}")
pair(lost-includes build "no member .uintptr_t")
expect_match("${output}" "included cstdint for old")
expect_bystander(ported lucky.cu)
file(READ "${work}/with/cuda-quirks/probes.log" log)
expect_no_match("${log}" "ported\\.cu|-fsyntax-only[^\n]*lucky")
