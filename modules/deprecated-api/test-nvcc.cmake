# variants: cuda-12.9 cuda-13.5
# tier2: all
# Thrust's deprecations and the runtime's, under nvcc's own option.
use(${variant})
write_project(CUDA "add_library(strict OBJECT old.cu)")
file(
  WRITE "${src}/old.cu"
  [[
#include <thrust/functional.h>
#include <thrust/iterator/constant_iterator.h>
#if CUDART_VERSION < 13000
struct Twice : thrust::unary_function<int, int> {};
#else
thrust::constant_iterator<int> ones(1);
#endif
int widen() { return cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeEightByte); }
]]
)
pair(
  deprecated-api build "deprecated" "-DCMAKE_CUDA_FLAGS=-Werror=all-warnings"
  -DCMAKE_CUDA_ARCHITECTURES=75
)
