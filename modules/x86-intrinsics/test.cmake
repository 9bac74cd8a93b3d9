# variants: cuda-12.4+gcc-12 cuda-12.1 cuda-12.4+gcc-13
# tier2: cuda-12.4+gcc-13
use(${variant})
file(WRITE "${src}/include/simd/vector.h" "#include <immintrin.h>\n")
file(WRITE "${src}/alone.cu" "#include <x86intrin.h>\n")
write_project(
  CUDA
  [[
add_executable(app intrinsics.cu)
target_include_directories(app PRIVATE include)
add_library(bystander OBJECT kernel.cu)
add_library(alone OBJECT alone.cu)
]]
)
# Without the fix, nvcc 12.1 prints the error and then takes all the memory that there is.
script("${work}/capped" "ulimit -d 1500000\nexec '${cmake}' \"$@\"")
set(cmake "${work}/capped")
pair(x86-intrinsics build "intrin\\.h.[0-9]+.: error")
expect_match("${output}" "does without the (AMX|AVX)")
expect_bystander(bystander kernel.cu)
if(variant STREQUAL "cuda-12.1")
  # With this pair only libcu++ brings the defect out.
  expect_bystander(alone alone.cu)
endif()

configure(with -DCUDA_QUIRKS_PROBE=NONE)
build(with --clean-first --target app)
expect_status(with x86-intrinsics fixed)
