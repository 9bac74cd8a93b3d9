# variants: nvcc clang
write_project(CUDA "add_library(code OBJECT library.cu)")
if(variant STREQUAL "clang")
  use(cuda-12.4 cmake-4.4)
  use_clang(clang-18 "-isystem ${toolkit}/include" -stdlib=libc++)
  pair(libcxx-x86 configure "libc\\+\\+ is not supported on x86")
  return()
endif()
use(cuda-13.0)
need(clang-18)
list(
  APPEND lane
  "-DCMAKE_CUDA_HOST_COMPILER=${tools}/clang-18/bin/clang++"
  -DCMAKE_CUDA_FLAGS=-Xcompiler=-stdlib=libc++
)
configure(without FAILS "libc\\+\\+ is not supported on x86")
expect_explained(libcxx-x86)
configure(with QUIRKS FAILS "libcxx-x86: clang 18.*Remove -stdlib=libc" SILENT "#error"
)
configure(followed QUIRKS -DCMAKE_CUDA_FLAGS=)
build(followed)
