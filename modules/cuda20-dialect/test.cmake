use(cuda-12.4 cmake-3.22)
write_project(
  CUDA
  [[
add_executable(app concepts.cu)
add_library(feature OBJECT concepts.cu)
target_compile_features(feature PRIVATE cuda_std_20)
]]
  "set(CMAKE_CUDA_STANDARD 20)\nset(CMAKE_CUDA_STANDARD_REQUIRED ON)"
)
pair(cuda20-dialect configure "requires the language dialect \"CUDA20\"")
