# The build names the opt-in, and changes nothing without it. With it, the project's own
# operator is the one that runs, and a target that uses the toolkit's keeps those.
use(cuda-12.4)
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
add_executable(app own.cpp)
add_library(newer OBJECT newer.cpp)
]]
)
set(main "int main() { return __half2float(__float2half(1) + __float2half(3)) != 7; }\n")
file(
  WRITE "${src}/own.cpp"
  "#include <cuda_fp16.h>\n__half operator+(const __half &left, const __half &right) {\n"
  "  return __float2half(__half2float(left) + 2 * __half2float(right));\n}\n${main}"
)
file(WRITE "${src}/newer.cpp" "#include <cuda_fp16.h>\n${main}")
pair(half-operators build "redefinition of" -DCUDA_QUIRKS_ENABLE=half-operators)
expect_bystander(newer newer.cpp)
configure(with -DCUDA_QUIRKS_ENABLE=)
build(with FAILS "half-operators: unfixed.*CUDA_QUIRKS_ENABLE=half-operators")
expect_same_commands(without with)
