# nvcc copes with the macro, and is left alone.
use(cuda-11.8 gcc-11)
write_project(CUDA "add_library(code OBJECT noinline_attribute.cu)")
configure(with QUIRKS)
build(with -v SILENT "CUDA_QUIRKS|undefine")
expect_status(with noinline-macro absent)
