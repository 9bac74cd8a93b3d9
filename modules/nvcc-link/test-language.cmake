# variants: system cmake-3.22 cmake-4.4
# tier2: cmake-3.22 cmake-4.4
use(cuda-12.4 gcc-12 ${variant})
file(MAKE_DIRECTORY "${work}/bin" "${work}/cached")
file(CREATE_LINK "${nvcc}" "${work}/bin/nvcc" SYMBOLIC)
write_project("CXX CUDA" "add_library(code STATIC kernel.cu)")
set(link "-DCMAKE_CUDA_COMPILER=${work}/bin/nvcc" -DCMAKE_CUDA_ARCHITECTURES=75)
pair(nvcc-link configure "cuda_runtime.h: No such file|find CUDA library root" ${link})
configure(with ${link} PRINTS "nvcc-link: fixed" SILENT "cache to be deleted")

# A link to ccache is how that is meant to be used.
if(variant STREQUAL "system")
  need_program(ccache ccache)
  file(CREATE_LINK "${ccache}" "${work}/cached/nvcc" SYMBOLIC)
  set(ENV{PATH} "${tools}/cuda-12.4/bin:$ENV{PATH}")
  set(ENV{CCACHE_DIR} "${work}/ccache")
  expect_untouched("-DCMAKE_CUDA_COMPILER=${work}/cached/nvcc")
endif()
