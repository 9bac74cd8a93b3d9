# variants: system cmake-3.22 cmake-4.4
# tier2: cmake-3.22
# Lists that stop project() itself.
use(cuda-13.0 ${variant})
write_project(CUDA "add_library(code OBJECT kernel.cu)")
configure(
  none QUIRKS -DCMAKE_CUDA_ARCHITECTURES=60-real
  PRINTS "60 .Pascal" "nothing that was asked for is left, so 75"
)
build(none -v PRINTS sm_75)
configure(
  none-raw QUIRKS -DCMAKE_CUDA_FLAGS=-gencode=arch=compute_60,code=sm_60
  PRINTS "nothing that was asked for is left, so 75"
)
build(none-raw -v PRINTS sm_75 SILENT _60)

set(ENV{CUDAARCHS} "70-real;90a-real;100f")
set(ENV{CUDAFLAGS} "-gencode arch=compute_52,code=sm_52")
configure(without FAILS "Unsupported gpu architecture|is not one of the following")
expect_explained(gpu-architectures)
configure(with QUIRKS PRINTS "70 .Volta: V100")
build(with -v PRINTS "sm_90a.*sm_100f" SILENT "_70|_52")

configure(with -DCMAKE_CUDA_ARCHITECTURES=all-major)
commands(text with)
expect_match("${text}" "-arch=all-major|sm_80.*sm_90.*compute_120")

use_fake_driver()
set(ENV{FAKE_DRIVER} 0)
configure(native QUIRKS -DCMAKE_CUDA_ARCHITECTURES=native PRINTS "'native' finds no GPU")
commands(text native)
expect_match("${text}" "sm_75.*sm_80.*sm_90.*compute_120")
