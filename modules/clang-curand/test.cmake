# tier2: all
use(cuda-13.5 cmake-4.5)
use_clang(clang-22)
write_project(CUDA "add_library(kernel OBJECT kernel.cu)")
pair(clang-curand configure "curand_mtgp32_kernel.h' file not found")
use(cuda-13.0)
use_clang(clang-22)
expect_untouched()
