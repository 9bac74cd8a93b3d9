# Architectures that are lost when CUDA is enabled, in a check and in two targets are each named
# once.
use(cuda-13.0)
write_project(
  "CXX CUDA"
  [[
include(CheckSourceCompiles)
check_source_compiles(CUDA "int main() {}" WORKS)
add_library(first OBJECT kernel.cu)
add_library(second OBJECT kernel.cu)
set_property(TARGET second PROPERTY CUDA_ARCHITECTURES 50 52 60 61 70 72 75)]]
)
set(ENV{CUDAARCHS} "50;75")
configure(build QUIRKS SILENT "Call Stack|_cuda_quirks_")
expect_match(
  "${output}"
  "CMake Warning: CudaQuirks: [^:]*: architecture 52 [(]Maxwell[^)]*[)], \
60, 61 [(]Pascal"
)
expect_no_match("${output}" "architecture 50.*architecture 50")
file(STRINGS "${work}/last.log" lines REGEX CudaQuirks)
list(LENGTH lines count)
expect_match(${count} "^[1-4]$")
configure(build --log-level=WARNING PRINTS "was dropped")

# A stop at the end has none of our calls either.
unset(ENV{CUDAARCHS})
configure(strict QUIRKS -DCUDA_QUIRKS_STRICT=ON FAILS "STRICT is on.*was \
dropped" SILENT _cuda_quirks_
)
