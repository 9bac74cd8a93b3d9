# variants: by-name own-library prebuilt not-found build
# tier2: not-found build
# This host compiler's linker sees no driver, even where one is installed.
use(cuda-12.4 gcc-12)
list(APPEND lane "-DCMAKE_CXX_COMPILER=${host}" "-DCMAKE_INSTALL_PREFIX=${work}/installed")
file(
  WRITE "${src}/driver.cpp"
  "extern \"C\" int cuInit(unsigned);\nint start() { return cuInit(0); }\n"
)
file(WRITE "${src}/main.cpp" "int start();\nint main() { return start(); }\n")
file(WRITE "${src}/alone.cpp" "int main() { return 0; }\n")
set(stub "${toolkit}/lib/stubs/libcuda.so")
set(error "libcuda.so.1, needed by")
set(program "add_executable(program main.cpp)\ntarget_link_libraries(program PRIVATE")
if(variant STREQUAL "by-name")
  set(
    body
    "add_library(code STATIC driver.cpp)\ntarget_link_libraries(code PRIVATE cuda)\n${program} \
code)"
  )
  set(error "cannot find -lcuda")
elseif(variant STREQUAL "not-found")
  set(body "find_library(CUDA_CUDA_LIBRARY no-driver)\n${program} \${CUDA_CUDA_LIBRARY})")
  string(APPEND body "\ntarget_sources(program PRIVATE driver.cpp)")
elseif(variant STREQUAL "own-library")
  set(
    body
    "add_library(code SHARED driver.cpp)\ntarget_link_libraries(code PRIVATE \
CUDA::cuda_driver)\n${program} code)"
  )
else()
  run("${host}" -shared -fPIC src/driver.cpp "${stub}" -o libprebuilt.so)
  set(body "${program} \"${work}/libprebuilt.so\")")
endif()
if(variant STREQUAL "build")
  set(ENV{CUDA_HOME} "${tools}/cuda-12.4")
  set(ENV{CXX} "${host}")
  foreach(arguments "src/driver.cpp -lcuda" "-L. -lprebuilt")
    run(sh -c "$CXX src/main.cpp ${arguments}" FAILS "${error}|cannot find -lcuda")
    repaired(sh -c "$CXX src/main.cpp ${arguments}" PRINTS "driver-stub: fixed")
  endforeach()
  return()
endif()
write_project(
  CXX
  "set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
find_package(CUDAToolkit REQUIRED)
${body}
add_executable(bystander alone.cpp)
target_link_libraries(bystander CUDA::cudart)
install(TARGETS program)"
)
if(variant STREQUAL "not-found")
  configure(with QUIRKS FAILS "set to NOTFOUND" PRINTS "-DCUDA_CUDA_LIBRARY:STRING=cuda")
  configure(with -DCUDA_CUDA_LIBRARY:STRING=cuda PRINTS "driver-stub: fixed")
else()
  pair(driver-stub build "${error}")
endif()
run(ninja -C with -t commands bystander SILENT "driver-stub")
build(with --target install)
run(readelf -d with/program installed/bin/program SILENT "driver-stub|stubs")
