# variants: cuda-11.8+gcc-11+glibc-2.41 cuda-12.4+glibc-2.43+cmake-3.22
# variants: cuda-13.0+glibc-2.43+cmake-4.4
# The user's flags stay, ours survive the project overwriting the variable, and checks get them.
use(${variant})
set(ENV{CUDAFLAGS} -DFROM_CUDAFLAGS)
write_project(
  CUDA
  [[
add_executable(early math.cu)
message(STATUS "flags: ${CMAKE_CUDA_FLAGS}")
set(CMAKE_CUDA_FLAGS "-O1")
include(CheckSourceCompiles)
check_source_compiles(CUDA "int main() {}" COMPILES)
add_executable(app math.cu)
set_target_properties(early PROPERTIES EXCLUDE_FROM_ALL ON)
]]
)
pair(glibc-math configure "exception specification is incompatible")
expect_match("${output}" "flags: [^ ]*overlay -DFROM_CUDAFLAGS .*COMPILES - Success")
configure(with SILENT "overlay.*overlay")
expect_probes(with 0)
build(with PRINTS "no work to do")
file(STRINGS "${work}/with/CMakeCache.txt" cached REGEX "^CMAKE_CUDA_FLAGS:")
expect_equal("${cached}" "CMAKE_CUDA_FLAGS:STRING=-DFROM_CUDAFLAGS")
