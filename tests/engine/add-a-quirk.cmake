# The example of docs/adding-a-quirk.md, taken from that page, in a folder outside the package.
use(cuda-12.4)
file(READ "${root}/docs/adding-a-quirk.md" guide)
string(REGEX MATCH "```cmake\n([^`]*)```" block "${guide}")
set(declaration "${CMAKE_MATCH_1}")
string(REGEX MATCH "```cpp\n([^`]*)```.*```cpp\n([^`]*)```" block "${guide}")
file(WRITE "${src}/include/acme.h" "${CMAKE_MATCH_1}")
write_quirk(acme-vectors "${declaration}" "${CMAKE_MATCH_2}")
file(WRITE "${src}/user.cu" "${CMAKE_MATCH_2}")
file(WRITE "${src}/unused.cu" "#ifdef WITH_ACME\n#include <acme.h>\n#endif\n")
write_project(
  CUDA
  [[
include_directories(include)
add_library(hit OBJECT user.cu)
add_library(bystander OBJECT unused.cu)
add_library(cured OBJECT user.cu)
target_compile_definitions(cured PRIVATE ACME_SCALAR)
]]
)
set(ENV{CUDA_QUIRKS_PATH} "${work}/quirks")
pair(acme-vectors build "vector.*not supported in device code")
report_entry(entry with acme-vectors)
expect_match("${entry}" "\"action\" : \"define\".*ACME_SCALAR.*user.cu uses")
expect_bystander(bystander unused.cu)
expect_bystander(cured user.cu)
run("${launcher}" list PRINTS "acme-vectors automatic")
unset(ENV{CUDA_QUIRKS_PATH})

set(ENV{CUDAFLAGS} "-I${src}/include")
set(
  verify
  "${launcher}"
  verify
  --nvcc
  "${nvcc}"
  quirks/acme-vectors
)
run(${verify} PRINTS "fails as declared.*With the fix: it passes")
string(REPLACE "DEFINE ACME_SCALAR" "DEFINE ACME_OTHER" ruined "${declaration}")
file(WRITE "${work}/quirks/acme-vectors/quirk.cmake" "${ruined}")
run(${verify} STATUS 1 PRINTS "With the fix: unfixed")
set(ENV{CUDAFLAGS} "-I${src}/include -DACME_SCALAR")
run(${verify} STATUS 1 PRINTS "the reproducer passes")
run("${launcher}" verify src STATUS 2 PRINTS "holds no quirk.cmake")
unset(ENV{CUDAFLAGS})
# One that ships with the package, and has hooks.
run("${launcher}" verify --nvcc "${nvcc}" "${root}/modules/gpu-architectures" PRINTS "it passes")

# A child of a superbuild inherits the path.
file(WRITE "${work}/quirks/acme-vectors/quirk.cmake" "${declaration}")
set(child "${src}")
set(src "${work}/parent")
write_project(
  NONE
  "include(ExternalProject)\nfind_package(CudaQuirks REQUIRED)\ncuda_quirks_forward_args(arguments)
ExternalProject_Add(child SOURCE_DIR \"${child}\" BINARY_DIR child CMAKE_ARGS \${arguments})"
)
configure(super "-DCUDA_QUIRKS_PATH=${work}/quirks")
build(super --target child-prefix/src/child-stamp/child-build PRINTS "acme-vectors: fixed")
