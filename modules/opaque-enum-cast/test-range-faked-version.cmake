# nvcc 11.3 to 11.7 cannot be obtained, so a wrapper has the real 11.8 claim each boundary.
use(cuda-11.8 gcc-11 pybind11-2.10.0)
script(
  "${work}/fake/nvcc"
  "case \"$*\" in
  *facts.cpp) '${nvcc}' \"$@\" | sed \"s/nvcc=([0-9,]*)/nvcc=($CLAIM)/\" ;;
  *) exec '${nvcc}' \"$@\" ;;
esac"
)
write_project(
  CUDA
  [[
add_library(module OBJECT uses_pybind.cu)
target_include_directories(module PRIVATE "${PYBIND11}")
]]
)
list(APPEND lane "-DCMAKE_CUDA_COMPILER=${work}/fake/nvcc" "-DPYBIND11=${pybind11}/include")
set(
  claims
  11,3,109
  11,4,0
  11,8,89
  12,0,0
  13,2,51
  14,0,1
)
set(
  statuses
  absent
  fixed
  fixed
  absent
  absent
  absent
)
foreach(claim status IN ZIP_LISTS claims statuses)
  set(ENV{CLAIM} ${claim})
  configure(build QUIRKS -DCUDA_QUIRKS_PROBE=none)
  expect_status(build opaque-enum-cast ${status} version)
endforeach()

# A version that no test has seen is probed, not assumed healthy.
configure(build QUIRKS -DCUDA_QUIRKS_PROBE=AUTO)
expect_status(build opaque-enum-cast fixed probe)
