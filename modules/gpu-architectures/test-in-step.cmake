# variants: cuda-13.0 cuda-13.5
# tier2: cuda-13.5
# Code that was only ever built for GPUs that keep a warp's threads in step keeps that, by every
# route. The target of its PTX tells; tests/gpu/in-step.cmake runs it.
use_on_path(${variant})
need_program(ccache ccache)
set(ENV{CCACHE_DIR} "${work}/ccache")
set(ENV{NVCC_APPEND_FLAGS} "-Xfatbin=-compress=false")

# Checks the targets of all the PTX in <path>.
function(expect_targets path expected)
  file(STRINGS "${work}/${path}" targets REGEX "^\\.target ")
  list(REMOVE_DUPLICATES targets)
  expect_equal("${path}: ${targets}" "${path}: .target ${expected}")
endfunction()

write_project(
  CUDA
  [[
set(CMAKE_CUDA_ARCHITECTURES 35-real 60-real)
add_library(old STATIC in_step.cu)
add_library(separable STATIC in_step.cu)
set_target_properties(separable PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
add_library(raw STATIC in_step.cu)
set_target_properties(raw PROPERTIES CUDA_ARCHITECTURES OFF)
target_compile_options(raw PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-arch=sm_52>)
add_library(volta STATIC in_step.cu)
set_target_properties(volta PROPERTIES CUDA_ARCHITECTURES "60-real;70-real")
]]
)
list(APPEND lane "-DCMAKE_CUDA_COMPILER_LAUNCHER=${ccache}")
pair(gpu-architectures build "Unsupported gpu architecture")
expect_targets(with/libold.a sm_60)
expect_targets(with/libseparable.a sm_60)
expect_targets(with/libraw.a sm_52)
expect_targets(with/libvolta.a sm_75)

# The cache must not answer for the stand-in with what it has of the old architecture, or the
# reverse.
configure(with -DCUDA_QUIRKS_ARCHITECTURES=75)
build(with --target old)
expect_targets(with/libold.a sm_75)
repaired("${ccache}" nvcc -arch=sm_60 -c src/in_step.cu -o old.o PRINTS "stay in step")
repaired("${ccache}" nvcc -arch=sm_75 -c src/in_step.cu -o new.o SILENT fixed)
expect_targets(old.o sm_60)
expect_targets(new.o sm_75)

write_project(
  CXX
  "find_package(CUDA REQUIRED)\ncuda_add_library(old in_step.cu OPTIONS -arch=sm_61)"
)
use_classic_layout()
rescue(findcuda)
expect_targets(findcuda/libold.a sm_61)

# Where it cannot be kept, code that may rely on it is refused. Other code is not.
repaired(
  nvcc -arch=sm_60 -dlto -dc src/in_step.cu
  FAILS "unfixed.*-dlto makes the code at the link.*CUDA_QUIRKS_ARCHITECTURES=90"
)
copy_sources("${src}" kernel.cu)
repaired(nvcc -arch=sm_60 -dlto -dc src/kernel.cu)
repaired(nvcc -arch=sm_70 -cubin src/kernel.cu)
set(ENV{CUDA_QUIRKS_ARCHITECTURES} 90)
repaired(nvcc -arch=sm_60 -dlto -dc src/in_step.cu)
