# variants: ninja make build
# Objects that are linked together agree on a raised dialect, through archives and shared libraries,
# in whatever order they were compiled. A source that cannot tell the difference is left alone.
use_on_path(cuda-13.0)
file(
  WRITE "${src}/layout.h"
  [[
struct Layout {
#if __cplusplus >= 201703L
  long newer = 0;
#endif
  long value = 0;
};
]]
)
foreach(name IN ITEMS object archive shared)
  file(
    WRITE "${src}/${name}.cpp"
    "#include \"layout.h\"\nint ${name}() { return sizeof(Layout); }\n"
  )
endforeach()
file(WRITE "${src}/apart.cpp" "int apart(register int value) { return value; }\n")
file(
  WRITE "${src}/main.cpp"
  [[
#include <cuda/std/version>
#include "layout.h"
int object(), archive(), shared();
int main() { return object() + archive() + shared() == 3 * sizeof(Layout) ? 0 : 1; }
]]
)
if(variant STREQUAL "build")
  file(
    WRITE "${src}/Makefile"
    "CXXFLAGS = -std=c++14 -fPIC -Werror -I${toolkit}/include/cccl -I${toolkit}/include
app: object.o apart.o libarchive.a libshared.so main.o
\t$(CXX) main.o object.o apart.o -L. -larchive -lshared -Wl,-rpath,'$$ORIGIN' -o $@
libarchive.a: archive.o\n\tar rcs $@ $^
libshared.so: shared.o\n\t$(CXX) -shared $^ -o $@\n"
  )
  repaired(make -C src PRINTS "cccl-cxx17: fixed")
  run(src/app)
  repaired(make -C src PRINTS "up to date")
  return()
endif()
use(${variant})
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
set(CMAKE_CXX_STANDARD 14)
add_compile_options(-Werror)
add_library(archive STATIC archive.cpp)
add_library(shared SHARED shared.cpp)
add_executable(app object.cpp apart.cpp main.cpp)
target_link_libraries(app archive shared)
target_include_directories(app SYSTEM PRIVATE
  ${CUDAToolkit_INCLUDE_DIRS}/cccl ${CUDAToolkit_INCLUDE_DIRS})
]]
)
pair(cccl-cxx17 build "requires at least C.. ?17")
changed_sources(changed with)
expect_equal("${changed}" "archive.cpp;main.cpp;object.cpp;shared.cpp")
build(with SILENT "Building|Linking")

# An edit does not undo it.
file(APPEND "${src}/archive.cpp" "\n")
build(with)
run(with/app)

# Where they cannot agree, nothing is linked.
file(APPEND "${src}/apart.cpp" "#include \"layout.h\"\n")
build(with FAILS "cccl-cxx17: unfixed: apart.cpp does not compile .* shares [^ ]*layout.h")
