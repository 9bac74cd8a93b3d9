# variants: cmake build
# tier2: build
# With GCC 12, nvcc 12.4 is not searched unasked. It has an error, and drops the author's qualifier.
use_on_path(cuda-12.4)
if(variant STREQUAL "build")
  copy_sources("${work}" "garbled_loudly.cu garbled_not.cu")
  repaired(nvcc garbled_loudly.cu -o loud PRINTS "garbled-templates: fixed" SILENT error)
  run(./loud)
  repaired(nvcc garbled_not.cu -o app SILENT CudaQuirks)
  run(./app STATUS 1)
  set(ENV{CUDA_QUIRKS_ENABLE} garbled-templates)
  repaired(nvcc garbled_not.cu -o app PRINTS "garbled-templates: fixed")
  run(./app)
  return()
endif()

write_project(
  CUDA
  [[
add_executable(app garbled_not.cu)
add_library(loud OBJECT garbled_loudly.cu)
add_library(bystander OBJECT kernel.cu)
if(NAME_IT)
  find_package(CudaQuirks REQUIRED)
  cuda_quirks_apply(app QUIRKS garbled-templates)
  cuda_quirks_apply(loud QUIRKS garbled-templates)
endif()
]]
)
configure(build QUIRKS SILENT "CudaQuirks:")
compile_command(plain build bystander kernel.cu)
build(build --target app)
run(build/app STATUS 1)
build(build --target loud FAILS "after .*typename")
expect_explained(garbled-templates)
file(READ "${work}/last.log" advice)
expect_match("${advice}" "QUIRKS garbled-templates")

configure(build -DNAME_IT=ON PRINTS "garbled-templates: fixed")
build(build --target app loud SILENT warning)
run(build/app)
compile_command(ours build bystander kernel.cu)
expect_equal("${ours}" "${plain}")
