# variants: system cmake-3.22 cmake-4.4
# tier2: cmake-4.4
use(cuda-12.4 ${variant})
use_fake_driver()
write_project(CUDA "add_library(code OBJECT kernel.cu)")
set(ENV{FAKE_DRIVER} 2)
configure(build QUIRKS -DCMAKE_CUDA_ARCHITECTURES=native SILENT "Warning")
build(build -v PRINTS "sm_80.*sm_86")
set(ENV{FAKE_DRIVER} 1)
configure(build)
build(build -v PRINTS "sm_80" SILENT "sm_86")
