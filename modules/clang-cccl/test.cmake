# tier2: all
use(cuda-13.0 cmake-4.5)
use_clang(clang-22)
file(WRITE "${src}/own/thrust/version.h" "")
file(WRITE "${src}/uses.cu" "#include <thrust/version.h>\n")
write_project(
  CUDA
  [[
add_executable(app kernel.cu uses.cu)
add_library(bystander OBJECT uses.cu)
target_include_directories(bystander PRIVATE own)
]]
)
pair(clang-cccl build "'thrust/version.h' file not found")
compile_command(command with bystander uses.cu)
expect_no_match("${command}" "include/cccl")
