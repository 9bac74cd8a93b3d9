# variants: system cmake-3.22 cmake-4.4
# tier2: cmake-3.22 cmake-4.4
# Lists and raw options, from every place that projects put them.
use(cuda-11.8 gcc-11 ${variant})
write_project(
  CUDA
  [[
set(CMAKE_CUDA_ARCHITECTURES 30 60-real 120)
include(CheckSourceCompiles)
check_source_compiles(CUDA "int main() {}" COMPILES)
add_executable(app kernel.cu)
add_library(fine OBJECT kernel.cu)
set_target_properties(fine PROPERTIES CUDA_ARCHITECTURES "80-real;70")
add_library(raw OBJECT kernel.cu)
set_target_properties(raw PROPERTIES CUDA_ARCHITECTURES OFF)
target_compile_options(raw PRIVATE
  "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-gencode arch=compute_30,code=sm_30>"
  -gencode=arch=compute_70,code=sm_70 "--generate-code=arch=compute_100,code=[sm_100,compute_100]")
add_subdirectory(flags)
]]
)
write_subdirectory(
  flags
  [[
string(APPEND CMAKE_CUDA_FLAGS " -gencode arch=compute_20,code=sm_20 -arch sm_90a")
add_library(flags OBJECT kernel.cu)
set_target_properties(flags PROPERTIES CUDA_ARCHITECTURES OFF)
]]
)
log_commands()
pair(gpu-architectures build "Unsupported gpu architecture")
expect_match("${output}" "COMPILES - Success")
expect_match(
  "${output}"
  "30 .Kepler: K20, K40, K80. was dropped.*120 .Blackwell: RTX 50. became PTX for 90"
)
compile_command(command with app kernel.cu)
expect_match("${command}" "compute_60,code=.sm_60.*compute_90,code=.compute_90")
last_command(command raw)
expect_match("${command}" "code=sm_70 .*arch=compute_90,code=compute_90 ")
compile_command(before without fine kernel.cu)
compile_command(after with fine kernel.cu)
expect_equal("${after}" "${before}")
configure(with -DCUDA_QUIRKS_STRICT=ON FAILS "STRICT is on.*was dropped")
