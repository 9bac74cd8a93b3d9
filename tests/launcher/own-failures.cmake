# Our program is really built here, by several compiles at once. Where it cannot be, or where the
# judge fails, the compiler's own result stands.
use(cuda-13.0)
unset(ENV{_CUDA_QUIRKS_PROGRAMS})
foreach(name IN ITEMS one two)
  file(
    WRITE "${src}/${name}.cpp"
    "#include <cuda_runtime_api.h>\nint ${name} = cudaThreadExit();\n"
  )
endforeach()
file(WRITE "${src}/warned.cpp" "#warning kept\n")
file(WRITE "${src}/wrong.cpp" "int wrong = misspelt;\n")
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
add_library(old OBJECT one.cpp two.cpp)
add_library(warned OBJECT warned.cpp)
add_library(wrong OBJECT EXCLUDE_FROM_ALL wrong.cpp)
]]
)
configure(build QUIRKS)
set(state "${work}/build/cuda-quirks/build")
file(RENAME "${state}/made.cmake" "${work}/made.cmake")
build(build -j2 FAILS "cannot judge (one|two).cpp, so it is not fixed.* was not declared")
file(RENAME "${work}/made.cmake" "${state}/made.cmake")
build(build PRINTS "removed-api: fixed" SILENT "error")
build(build --target wrong FAILS "misspelt[^ ]* was not declared" SILENT CudaQuirks:)

script(
  "${work}/bin/c++"
  "case $* in *main.cpp*) echo 'error: no' && exit 1 ;; esac\nexec /usr/bin/c++ \"$@\""
)
foreach(name IN ITEMS g++ clang++)
  file(CREATE_LINK c++ "${work}/bin/${name}" SYMBOLIC)
endforeach()
set(ENV{PATH} "${work}/bin:$ENV{PATH}")
configure(unbuilt QUIRKS)
build(unbuilt -- -k0 FAILS "its program cannot be built" PRINTS "was not declared" "warning kept")
