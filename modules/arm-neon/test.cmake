# variants: arm-cuda-12.4 arm-native-cuda-13.0
# tier2: arm-native-cuda-13.0
use_arm(${variant})
file(
  WRITE "${src}/app.cu"
  [[
#include <ext/random>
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
  return sum(values) != 10 || __gnu_cxx::sfmt19937(1234)() != 3440181298U;
}
]]
)
file(WRITE "${src}/guarded.cu" "#ifndef __CUDACC__\n#include <arm_neon.h>\n#endif\n")
write_project(CUDA "add_executable(app app.cu)\nadd_library(bystander OBJECT guarded.cu)")
pair(arm-neon build "arm_neon.h.[0-9]+.: error|__Uint32x4_t")
compile_command(command with bystander guarded.cu)
expect_no_match("${command}" "NEON")
