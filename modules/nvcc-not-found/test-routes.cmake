# variants: CUDACXX prepare CUDA CUDAToolkit build
# tier2: CUDACXX prepare CUDA
# Each way in finds it: from a folder in CUDACXX, or among the wheels of the active Python.
hide_nvcc()
use_wheels(pip-13.0)
set(ENV{PYTHONPATH} "${work}/site")
set(ENV{PATH} "${tools}/python-3.9/bin:$ENV{PATH}")
need(python-3.9)
list(APPEND lane "-DPython_EXECUTABLE=${tools}/python-3.9/bin/python3")
set(found "nvcc-not-found: fixed: [^,]*(, which is not a program)?, so ${nvcc} is used")
if(variant STREQUAL "build")
  copy_sources("${work}" kernel.cu)
  run(sh -c "nvcc -c kernel.cu" FAILS "not found")
  expect_explained(nvcc-not-found)
  repaired(sh -c "nvcc -c kernel.cu" PRINTS "${found}")
  expect_status(. nvcc-not-found fixed)
  return()
elseif(variant STREQUAL "CUDACXX")
  set(ENV{CUDACXX} "${toolkit}")
  write_project("CXX CUDA" "add_library(code STATIC kernel.cu)")
elseif(variant STREQUAL "prepare")
  write_project(
    "CXX CUDA"
    "add_library(code STATIC kernel.cu)"
    "if(OURS)\nfind_package(CudaQuirks REQUIRED)\ncuda_quirks_prepare()\nendif()"
  )
  configure(bare FAILS "CUDA")
  configure(ours -DOURS=ON PRINTS "${found}")
  build(ours)
  return()
else()
  # The modules look in /usr/local/cuda by themselves.
  file(GLOB others /usr/local/cuda*)
  set(ignored "${others}")
  list(TRANSFORM others APPEND /bin)
  file(WRITE "${work}/ignore.cmake" "set(CMAKE_IGNORE_PATH \"${others};${ignored}\")\n")
  write_project(
    CXX
    "include(\"${work}/ignore.cmake\")\nfind_package(${variant} \${HOW})\nmessage(STATUS \"has \
=\${${variant}_FOUND}\")"
  )
  configure(asked QUIRKS PRINTS "has =FALSE" "leave CUDA out.* -DCUDA[A-Za-z_]*=${toolkit}")
  list(APPEND lane -DHOW=REQUIRED)
endif()
pair(nvcc-not-found configure "CUDACXX|WHOLE_FLAG|Specify CUDA_TOOLKIT_ROOT_DIR|Could not find \
nvcc"
)
expect_match("${output}" "${found}")
