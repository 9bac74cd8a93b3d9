# variants: cmake-3.22+make system
# An early fix and one of the build, with the package itself in a folder whose name is trouble for
# lists and shells.
use(cuda-12.4 glibc-2.41 ${variant})
set(package "${work}/pack age é")
if(variant STREQUAL "system")
  set(package "${work}/p[a]ck$age")
endif()
file(COPY "${root}/cmake" "${root}/modules" "${root}/src" DESTINATION "${package}")
set(toolchain_file "${package}/cmake/CudaQuirksToolchain.cmake")
write_project(CUDA "add_executable(app math.cu late.cu)\ntarget_compile_options(app PRIVATE -Os)")
file(WRITE "${src}/late.cu" "int late;\n")
configure("build here" QUIRKS -DCUDA_QUIRKS_STRICT=ON PRINTS "glibc-math: fixed")
build("build here" PRINTS "host-flags: fixed")
run("build here/app")
