cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE host
  SUMMARY "nvcc.exe cannot find cl.exe, the only host compiler that it has on Windows"
  WHERE "Windows, outside a developer prompt"
  REMEDY
    "Install Visual Studio's C++ tools, and build from its x64 Native Tools prompt or with its \
CMake generator."
  SIGNATURES "cl.exe: Cannot find compiler [^ ]*cl[.]exe[^ ]* in PATH"
)
