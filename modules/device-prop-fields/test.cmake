# variants: cuda-13.0 cuda-13.5
# tier2: cuda-13.5
# In C and C++. The structure keeps its size, the function its name, and a source without
# CUDA's headers is given none.
use(${variant})
write_project(
  "C CXX"
  [[
find_package(CUDAToolkit REQUIRED)
add_executable(app properties.cpp loader.cpp)
add_executable(in_c legacy_fields.c)
add_executable(size size.cpp)
foreach(name app in_c size)
  target_link_libraries(${name} CUDA::cudart_static)
endforeach()
]]
)
file(WRITE "${src}/loader.cpp" "struct CUuuid {};\ntypedef long cudaError_t;\n")
file(
  WRITE "${src}/size.cpp"
  "#include <cuda_runtime.h>\n#include <cstdio>\n"
  "#define SPELL(name) #name\n#define STRING(name) SPELL(name)\n"
  "auto *address = &cudaGetDeviceProperties;\n"
  "int main() { std::printf(\"%zu \" STRING(cudaGetDeviceProperties), sizeof(cudaDeviceProp)); }\n"
)
pair(device-prop-fields build "no member named .*clockRate" -DCUDA_QUIRKS_ENABLE=device-prop-fields)
build(without --target size)
run(without/size)
run(with/size PRINTS "^${output}$")
configure(with -DCUDA_QUIRKS_ENABLE= SILENT CudaQuirks:)
expect_status(with device-prop-fields advisory)
build(with FAILS "device-prop-fields: unfixed.*CUDA_QUIRKS_ENABLE=device-prop-fields")
expect_status(with device-prop-fields unfixed)
expect_same_commands(without with)
