# nvcc 11.8 with clang 14, which reads libstdc++ 12. With GCC 11's library there is nothing to fix.
use(cuda-11.8)
need(gcc-11)
need_program(clangxx clang++-14)
file(
  WRITE "${src}/main.cu"
  "#include <random>\nint main() { std::minstd_rand engine; return engine() != 48271; }\n"
)
write_project(CUDA "add_executable(app main.cu)")
pair(
  std-random-alias build "random.h.[0-9]+.: error: expected a declaration"
  "-DCMAKE_CUDA_HOST_COMPILER=${clangxx}"
)
expect_untouched("-DCMAKE_CUDA_HOST_COMPILER=${tools}/gcc-11/bin/g++")
