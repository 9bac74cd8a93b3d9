# variants: system cmake-3.22 cmake-4.4 cmake-4.5
# tier2: cmake-4.5
# In a large project the engine frees its memory before CMake generates. The build keeps its fixes
# and the project's own settings, and a project that still has a call to run keeps the engine.
use(cuda-13.0 ${variant})
write_project(
  CUDA
  [[
set(CMAKE_CUDA_FLAGS "$CACHE{CMAKE_CUDA_FLAGS} -DFORCED" CACHE STRING "" FORCE)
add_library(code OBJECT kernel.cu)
foreach(index RANGE 70)
  add_library(idle${index} OBJECT EXCLUDE_FROM_ALL kernel.cu)
endforeach()

function(look)
  get_cmake_property(first cuda_quirks:m1:name)
  file(WRITE "${CMAKE_BINARY_DIR}/first-member" "${first}")
endfunction()
variable_watch(CMAKE_INCLUDE_FLAG_CUDA look)

function(ask_last)
  get_cmake_property(finished cuda_quirks:finished)
  if(finished)
    cuda_quirks_status(host-flags status)
    message(STATUS "the last call hears '${status}'")
  else()
    cmake_language(DEFER CALL ask_last)
  endif()
endfunction()
if(LINGER)
  cmake_language(DEFER CALL ask_last)
endif()
]]
)
file(APPEND "${src}/kernel.cu" "int finish() { return cudaThreadSynchronize(); }\n")
set(ENV{CUDAFLAGS} -Os)

configure(build QUIRKS -DCUDA_QUIRKS_STRICT=ON PRINTS "removed-api: fixed" SILENT "CMake Warning")
file(READ "${work}/build/first-member" first)
expect_equal("${first}" NOTFOUND)
build(build -v PRINTS -DFORCED "-Xcompiler.-Os")

configure(build -DLINGER=ON PRINTS "the last call hears 'fixed'")
file(READ "${work}/build/first-member" first)
expect_equal("${first}" code)
