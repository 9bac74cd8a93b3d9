# FindCUDA in a conda environment picks a link to nvcc. A toolkit whose nvcc is no link is left
# alone.
use(cuda-13.0)
write_project(CXX "find_package(CUDA REQUIRED)\ncuda_add_library(code STATIC kernel.cu)")
set(lane "-DCUDA_TOOLKIT_ROOT_DIR=${toolkit}")
pair(nvcc-link build "cicc: (command )?not found")
use_classic_layout()
expect_untouched()
