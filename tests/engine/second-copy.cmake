# A newer copy that loses to an older one says so.
file(
  COPY "${root}/cmake" "${root}/modules" "${root}/patches" "${root}/src"
  DESTINATION "${work}/newer"
)
file(WRITE "${work}/newer/cmake/detail/version.cmake" "set(CudaQuirks_VERSION 99.0.0)\n")
set(older "include(\"${root}/cmake/CudaQuirks.cmake\")\n")
set(newer "include(\"${work}/newer/cmake/CudaQuirks.cmake\")\n")
write_project(NONE "${older}${newer}")
configure(build PRINTS "version 99.0.0 in .* is not used, because the older")
write_project(NONE "${newer}${older}")
configure(build SILENT CudaQuirks)
