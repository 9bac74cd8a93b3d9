# variants: pip-13.0 pip-13.0+cmake-4.4 pip-13.3 pip-13.5+cmake-4.4 build
# tier2: pip-13.0+cmake-4.4 pip-13.3 pip-13.5+cmake-4.4 build
string(REPLACE build pip-13.0 words "${variant}")
string(REPLACE "+" ";" words "${words}")
list(POP_FRONT words wheels)
use_wheels(${wheels})
use(${words} system)
list(APPEND lane "-DCMAKE_CUDA_COMPILER=${nvcc}")
write_project(
  "CXX CUDA"
  [[
find_package(CUDAToolkit REQUIRED)
add_library(code SHARED kernel.cu)
add_executable(app runtime_version.cpp)
target_link_libraries(app CUDA::cudart)]]
)
if(variant STREQUAL "build")
  set(
    command
    nvcc
    -ccbin
    "${host}"
    -cudart
    shared
    src/runtime_version.cpp
  )
  set(ENV{PATH} "${toolkit}/bin:$ENV{PATH}")
  run(${command} FAILS "cannot find -lcuda")
  repaired(${command} PRINTS "pip-layout: fixed")
  return()
endif()
pair(pip-layout configure "cannot find -lcudadevrt|missing: CUDA_CUDART")
run(ldd with/app PRINTS "libcudart.so.13 => ${toolkit}/lib/")

# Where nvcc finds its own and nothing else is asked for, there is nothing to fix.
if(NOT wheels STREQUAL "pip-13.0")
  write_project("CXX CUDA" "add_library(code SHARED kernel.cu)")
  expect_untouched()
endif()
