# tier2: all
# Code that must have the intrinsics is never called fixed, and the remedy builds it.
use_arm(arm-cuda-12.4)
file(
  WRITE "${src}/app.cu"
  "#include <arm_neon.h>\nint main() { return vaddvq_s32(vdupq_n_s32(2)) != 8; }\n"
)
file(WRITE "${src}/scalar.cu" "#include <arm_neon.h>\n")
write_project(CUDA "add_library(first OBJECT scalar.cu)\nadd_executable(app app.cu)")
configure(with QUIRKS)
build(with -- -k0 FAILS "arm-neon: unfixed.*nvcc 13.1 or newer")
expect_status(with arm-neon unfixed probe)
use_arm(arm-cuda-13.5)
expect_untouched()
