# On a CMake that is too old, an optional find_package is "not found", and a required one says why.
set(faked "set(CMAKE_VERSION 3.20.5)\n")
write_project(
  NONE
  "${faked}find_package(CudaQuirks QUIET)\nmessage(\"found \${CudaQuirks_FOUND}\")"
)
configure(build PRINTS "found (0|FALSE)")
write_project(NONE "${faked}find_package(CudaQuirks REQUIRED)")
configure(build FAILS "Use CMake 3.22 or newer")
