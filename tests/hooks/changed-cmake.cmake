# A CMake whose modules have renamed what we listen to is not met with silence.
use(cuda-13.0 cmake-3.22)
file(REAL_PATH "${cmake}" real)
get_filename_component(prefix "${real}/../.." ABSOLUTE)
file(COPY "${real}" DESTINATION "${work}/future/bin")
file(COPY "${prefix}/share/cmake-3.22" DESTINATION "${work}/future/share")
set(cmake "${work}/future/bin/cmake")
foreach(module CMakeDetermineCUDACompiler.cmake CMakeCUDAInformation.cmake FindCUDA.cmake)
  set(path "${work}/future/share/cmake-3.22/Modules/${module}")
  file(READ "${path}" text)
  string(REGEX REPLACE "_ID_RUN|_INFORMATION_LOADED|_script_pregen" "_RENAMED" text "${text}")
  file(WRITE "${path}" "${text}")
endforeach()
write_project("CXX CUDA" "find_package(CUDA)\nadd_library(code OBJECT kernel.cu)")
configure(
  build QUIRKS
  PRINTS "differs from those that CudaQuirks knows: its CMakeDetermineCUDACompiler.cmake lacks"
  "it enabled CUDA unseen" "fixes may not reach FindCUDA"
)
configure(build -DCUDA_QUIRKS_STRICT=ON FAILS "differs from those")
