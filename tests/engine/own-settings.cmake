# An early fix hides nothing that the project sets: initial flags, and what it forces into the
# cache.
use(cuda-13.0)
file(WRITE "${src}/rules.cmake" "string(APPEND CMAKE_CUDA_FLAGS_INIT \" -DINITIAL\")")
file(WRITE "${src}/include/first.h" "")
write_project(
  CUDA
  [[
set(CMAKE_CUDA_FLAGS "$CACHE{CMAKE_CUDA_FLAGS} -DFORCED -include first.h" CACHE STRING "" FORCE)
set(CMAKE_CUDA_ARCHITECTURES "50;89" CACHE STRING "" FORCE)
add_library(code OBJECT kernel.cu)
target_include_directories(code PRIVATE include)
]]
  "set(CMAKE_USER_MAKE_RULES_OVERRIDE \"${src}/rules.cmake\")"
)
set(ENV{CUDAARCHS} "60;80")
set(ENV{CUDAFLAGS} -Os)
configure(build QUIRKS SILENT "unknown|unfixed")
build(build -v PRINTS -DINITIAL -DFORCED "-Xcompiler.-Os" sm_89 SILENT "sm_80|_50|_60")
