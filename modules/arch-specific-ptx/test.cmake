# variants: cuda-13.0 cuda-12.9 cuda-12.8
# tier2: cuda-12.9 cuda-12.8
# The bystander has the same option and instruction, under the macro that is meant for it.
use(${variant})
file(READ "${CMAKE_CURRENT_LIST_DIR}/probe.cu" kernel)
file(WRITE "${src}/bare.cu" "${kernel}")
string(
  REGEX REPLACE "  asm[^\n]*"
  "#ifdef __CUDA_ARCH_FEAT_SM90_ALL\n\\0\n#endif"
  kernel
  "${kernel}"
)
file(WRITE "${src}/guarded.cu" "${kernel}")
write_project(
  CUDA
  [[
set(CMAKE_CUDA_ARCHITECTURES OFF)
add_compile_options(-arch=sm_90a)
add_library(hit OBJECT bare.cu)
add_library(bystander OBJECT guarded.cu)
]]
)
if(variant STREQUAL "cuda-12.8")
  expect_untouched()
  return()
endif()
pair(arch-specific-ptx build "not supported on .target 'sm_90'")
compile_command(command with bystander guarded.cu)
expect_match("${command}" " -arch=sm_90a ")
expect_no_match("${command}" "gencode|CUDA_QUIRKS")
