# variants: target flags
use(cuda-12.4)
set(other "${toolkit}/include")
use(cuda-13.0)
write_project(
  CUDA
  "add_executable(app kernel.cu)\ntarget_include_directories(app PRIVATE \${OTHER})"
)
set(argument "-DCMAKE_CUDA_FLAGS=-I${other}")
if(variant STREQUAL "target")
  set(argument "-DOTHER=${other}")
endif()
pair(mixed-headers build "__cudaLaunch. passed 2 arguments" "${argument}")
expect_match("${output}" "is for CUDA 13.0, but .* has the headers of 12.4")
