# variants: cuda-13.0 cuda-13.5
# tier2: cuda-13.5
# Only a target whose warnings are errors is changed, and its own deprecations still count.
use(${variant})
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
add_library(strict OBJECT wide.cpp)
add_library(own OBJECT EXCLUDE_FROM_ALL wide.cpp own.cpp)
add_library(lenient OBJECT wide.cpp)
set_property(TARGET strict own PROPERTY COMPILE_OPTIONS -Werror)
]]
)
file(
  WRITE "${src}/wide.cpp"
  "#include <vector_types.h>\ndouble first(double4 *all) { return all->x; }\n"
)
file(WRITE "${src}/own.cpp" "[[deprecated]] int mine();\nint use() { return mine(); }\n")
pair(deprecated-api build "double4[^ ]* is deprecated")
build(with --target own FAILS "mine[^ ]* is deprecated" SILENT "double4")
expect_bystander(lenient wide.cpp)
