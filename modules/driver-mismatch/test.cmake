# The texts come from the real runtime.
use(cuda-12.4)
file(
  WRITE "${src}/text.cpp"
  "#include <cuda_runtime_api.h>\n#include <cstdio>\n#include <cstdlib>\n"
  "int main(int, char **v) { std::puts(cudaGetErrorString(cudaError_t(std::atoi(v[1])))); }\n"
)
run(c++ src/text.cpp "-I${toolkit}/include" "${toolkit}/lib/libcudart_static.a")
foreach(code 35 222 803 804)
  run(./a.out ${code})
  expect_explained(driver-mismatch)
endforeach()
run(./a.out 2 PRINTS "out of memory")
run("${launcher}" explain last.log STATUS 1)
