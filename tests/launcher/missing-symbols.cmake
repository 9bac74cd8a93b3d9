# In C a call that is gone draws only a warning, which may be off. Then the link tells, even that of
# a shared library, which passes.
use(cuda-13.0)
file(
  WRITE "${src}/old.c"
  "#include <cuda_runtime_api.h>\nint old() { return cudaThreadSynchronize(); }\n"
)
file(WRITE "${src}/main.c" "int old();\nint main() { return old() == -1; }\n")
file(WRITE "${src}/own.c" "int cudaThreadSynchronize() { return 0; }\n")
write_project(
  "C CXX"
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::cudart)
add_compile_options(-w)
add_library(archive STATIC old.c)
add_executable(app main.c)
target_link_libraries(app archive)
add_library(plugin MODULE old.c)
add_executable(bystander main.c old.c own.c)
]]
)
pair(removed-api build "undefined reference to .cudaThreadSynchronize")
run(nm -D with/libplugin.so PRINTS cudaDeviceSynchronize SILENT "U cudaThread")
run(nm with/CMakeFiles/bystander.dir/old.c.o PRINTS "U cudaThreadSynchronize")
