# variants: cuda-12.4+90 cuda-13.0+120
# tier2: cuda-13.0+120
string(REGEX MATCH "(.*)\\+(.*)" ignored "${variant}")
set(number ${CMAKE_MATCH_2})
use(${CMAKE_MATCH_1})
file(
  WRITE "${src}/shrink.cu"
  "__global__ void shrink() { asm volatile(\"setmaxnreg.dec.sync.aligned.u32 40;\"); }\n"
)
write_project("CXX CUDA" "add_library(code STATIC shrink.cu)")
configure(build QUIRKS -DCMAKE_CUDA_ARCHITECTURES=${number} SILENT CudaQuirks)
build(build FAILS "not supported on .target")
expect_explained(arch-needs-suffix)
configure(build -DCUDA_QUIRKS_ARCHITECTURES=${number}a)
build(build)

# No suffix gives it to an older GPU.
run("${nvcc}" -arch=sm_80 -c src/shrink.cu FAILS "setmaxnreg")
run("${launcher}" explain last.log STATUS 1)
