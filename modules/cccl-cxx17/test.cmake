use(cuda-13.0)
write_project(
  CUDA
  [[
set(CMAKE_CUDA_STANDARD 14)
add_executable(app thrust_device.cu)
add_library(raw OBJECT thrust_device.cu)
target_compile_options(raw PRIVATE -std=c++14)
add_library(bystander OBJECT kernel.cu)
]]
)
pair(cccl-cxx17 build "requires at least C\\+\\+ ?17")
compile_command(command with bystander kernel.cu)
expect_match("${command}" "-std=c\\+\\+14")
