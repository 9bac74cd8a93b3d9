# Three early defects at once, each hiding the next.
use(cuda-12.1 gcc-13 glibc-2.41)
write_project(CUDA "add_library(code OBJECT math.cu)")
list(APPEND lane -DCMAKE_CUDA_FLAGS=-allow-unsupported-compiler)
configure(asked QUIRKS FAILS "floatn-types: .*CUDA_QUIRKS_ENABLE=force-host-compiler")
pair(floatn-types configure "_Float32\" is undefined" -DCUDA_QUIRKS_ENABLE=force-host-compiler)
expect_status(with force-host-compiler fixed probe)
expect_status(with glibc-math fixed probe)
