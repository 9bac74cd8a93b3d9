# variants: ninja cmake-3.22
# What the build tree remembers of the scan outlives neither an edit nor damage.
use(cuda-13.0 ${variant})
set(old "#include <cuda_runtime_api.h>\ninline int finish() { return cudaThreadSynchronize(); }\n")
file(WRITE "${src}/include/old.h" "${old}")
file(WRITE "${src}/include/new.h" "")
file(WRITE "${src}/include/chosen.h" "#include <new.h>\r\n")
file(
  WRITE "${src}/user.cpp"
  "#include <chosen.h>\n#if __has_include(<later.h>)\n#include <later.h>\n#endif\n"
)
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
add_library(user OBJECT user.cpp)
target_include_directories(user PRIVATE include)
target_link_libraries(user CUDA::toolkit)
]]
)

# Configures twice, so that the second scan is a remembered one, and builds.
function(expect_twice status)
  foreach(time IN ITEMS first again)
    configure(build QUIRKS)
    expect_status(build removed-api ${status})
  endforeach()
  build(build)
endfunction()

# Makes chosen.h include <name>, and keeps its size and time.
function(choose name)
  run(cp -p "${src}/include/chosen.h" reference)
  file(WRITE "${src}/include/chosen.h" "#include <${name}>\r\n")
  run(touch -r reference "${src}/include/chosen.h")
endfunction()

expect_twice(skipped)
choose(old.h)
expect_twice(fixed)

# A note that has lost a line would hide old.h.
file(READ "${work}/build/cuda-quirks/cache/bundle-1" note)
expect_match("${note}" "<old.h")
string(REPLACE "<old.h" "<new.h" note "${note}")
file(WRITE "${work}/build/cuda-quirks/cache/bundle-1" "${note}")
expect_twice(fixed)

# Without what was found in it, a remembered file is read again.
file(GLOB finds "${work}/build/cuda-quirks/cache/clues-*")
file(REMOVE ${finds})
expect_twice(fixed)

choose(new.h)
expect_twice(skipped)
file(WRITE "${src}/include/later.h" "${old}")
expect_twice(fixed)
