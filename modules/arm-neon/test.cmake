# variants: arm-cuda-12.4 arm-native-cuda-13.0
# tier2: arm-native-cuda-13.0
use_arm(${variant})
file(
  WRITE "${src}/app.cu"
  [[
#include <ext/random>
#include "layout.h"
#ifdef __aarch64__
#include <arm_neon.h>
#endif
#ifdef __ARM_NEON
int sum(const int *values) { return vaddvq_s32(vld1q_s32(values)); }
#else
int sum(const int *values) { return values[0] + values[1] + values[2] + values[3]; }
#endif
int main() {
  const int values[] = {1, 2, 3, 4};
  if (size() != sizeof(Layout)) return 2;
  return sum(values) != 10 || __gnu_cxx::sfmt19937(1234)() != 3440181298U;
}
]]
)
file(WRITE "${src}/guarded.cu" "#ifndef __CUDACC__\n#include <arm_neon.h>\n#endif\n")
# The C++ source has NEON, unless it shares a layout that depends on it.
file(
  WRITE "${src}/layout.h"
  "struct Layout {\n#ifdef __ARM_NEON\n  long lanes[2];\n#endif\n  int value;\n};\nint size();\n"
)
file(WRITE "${src}/size.cpp" "#include \"layout.h\"\nint size() { return sizeof(Layout); }\n")
file(WRITE "${src}/own.h" "#ifndef __ARM_NEON\n#error\n#endif\n")
file(WRITE "${src}/neon.cpp" "#include \"own.h\"\n")
write_project(
  "CXX CUDA"
  "add_executable(app app.cu size.cpp neon.cpp)\nadd_library(bystander OBJECT guarded.cu)"
)
pair(arm-neon build "arm_neon.h.[0-9]+.: error|__Uint32x4_t")
expect_bystander(bystander guarded.cu)
