cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE link
  SUMMARY "CUDA objects were compiled without -fPIC, and go into a shared library"
  WHERE "any build that gives -fPIC to C++ sources only"
  REMEDY
    "Set -DCMAKE_POSITION_INDEPENDENT_CODE=ON, or that property on the static library. Outside \
CMake, give nvcc -Xcompiler=-fPIC."
  SIGNATURES "-fPIC: ([.]cu[.]o|tmpxft_|device_link[.]o).*(re)?compile with -fPIC"
)
