# variants: cuda-12.8 cuda-13.0
# tier2: all
# A project that compiles its NVTX calls away. The bystander does so too, and has no CUB.
use(${variant})
write_project(CUDA "add_library(quiet OBJECT quiet.cu)\nadd_library(plain OBJECT plain.cu)")
set(stubs "#define nvtxRangePushA(name)\n#define nvtxRangePop()\n")
file(WRITE "${src}/quiet.cu" "${stubs}#include <cub/device/device_copy.cuh>\n")
file(WRITE "${src}/plain.cu" "${stubs}")
pair(header-clashes build "macro .nvtxRangePop. passed" -DCMAKE_CUDA_ARCHITECTURES=75)
expect_bystander(plain plain.cu)
