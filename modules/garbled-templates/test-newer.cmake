# variants: cuda-13.0 cuda-12.4 build
# tier2: cuda-12.4 build
# With GCC 12, a newer nvcc drops the author's qualifier in silence. That is repaired unasked, in a
# generated source too. A definition of such an operator, or a comment on one, costs no second
# compile.
string(REPLACE build cuda-12.4 name ${variant})
use_on_path(${name})
if(variant STREQUAL "build")
  copy_sources("${work}" "garbled_loudly.cu garbled_not.cu")
  repaired(nvcc garbled_not.cu -o app PRINTS "garbled-templates: fixed")
  run(./app)
  repaired(nvcc garbled_loudly.cu -o loud PRINTS "garbled-templates: fixed" SILENT error)
  run(./loud)
  return()
endif()

file(
  WRITE "${src}/bystander.cu"
  "struct Base { operator int() const; };
Base::operator int() const { return 1; }  // Not Base::operator int();\n"
)
write_project(
  CUDA
  [[
add_custom_command(OUTPUT made.cu COMMAND cp ${PROJECT_SOURCE_DIR}/garbled_not.cu made.cu)
add_executable(app made.cu)
add_library(bystander OBJECT bystander.cu)
if(NAME_IT)
  find_package(CudaQuirks REQUIRED)
  cuda_quirks_apply(app QUIRKS garbled-templates)
endif()
]]
)
configure(without)
build(without --target app)
run(without/app STATUS 1)

configure(with QUIRKS SILENT "CudaQuirks:")
build(with --target bystander SILENT CudaQuirks:)
file(GLOB interposers "${work}/with/cuda-quirks/build/program/interposer*")
expect_equal("${interposers}" "")
build(with PRINTS "garbled-templates: fixed" SILENT warning)
run(with/app)

configure(with -DNAME_IT=ON PRINTS "garbled-templates: fixed")
build(with)
run(with/app)
configure(with -DCUDA_QUIRKS_LAUNCHER=OFF PRINTS "garbled-templates: unfixed.*needs the launcher")
