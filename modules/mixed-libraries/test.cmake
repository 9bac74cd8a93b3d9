# variants: device-link by-path build
# tier2: build
need(cuda-12.4 cuda-13.0)
file(GLOB newer "${tools}/cuda-12.4/targets/*/lib")
file(GLOB newest "${tools}/cuda-13.0/targets/*/lib")
use(cuda-12.1 gcc-11)
file(
  WRITE "${src}/main.cu"
  "__global__ void kernel() {}\nint main(int n, char **) { if (n > 1) kernel<<<1, 1>>>(); }\n"
)
if(variant STREQUAL "build")
  set(ENV{PATH} "${tools}/cuda-12.1/bin:$ENV{PATH}")
  set(
    command
    nvcc
    -ccbin
    "${host}"
    -rdc=true
    src/main.cu
    "-L${newer}"
  )
  run(${command} FAILS "newer than toolkit")
  repaired(${command} PRINTS "mixed-libraries: fixed")
  run(./a.out)
elseif(variant STREQUAL "device-link")
  # Without a device link, the newer runtime of the same major version works, and stays.
  write_project(
    "CXX CUDA"
    "link_directories(\"${newer}\")
add_executable(app main.cu)
set_property(TARGET app PROPERTY CUDA_SEPARABLE_COMPILATION ON)
add_executable(bystander main.cu)"
  )
  pair(mixed-libraries build "newer than toolkit")
  run(ninja -C with -t commands bystander SILENT "cuda-quirks/mixed")
else()
  # FindCUDAToolkit prefers CMAKE_PREFIX_PATH to the compiler's own folder. The program links, with
  # the wrong runtime.
  write_project(
    "CXX CUDA"
    "find_package(CUDAToolkit REQUIRED)
add_executable(app runtime_version.cpp)
target_link_libraries(app CUDA::cudart)"
  )
  list(FILTER lane EXCLUDE REGEX CUDAToolkit_ROOT)
  list(APPEND lane "-DCMAKE_PREFIX_PATH=${newest}/..")
  configure(bare)
  build(bare)
  run(bare/app STATUS 1)
  configure(ours QUIRKS PRINTS "mixed-libraries: fixed: app links the runtime of CUDA 12.1")
  build(ours)
  run(ours/app)
endif()
