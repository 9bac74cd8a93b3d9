# variants: ninja make cmake-3.22 cmake-4.4
# tier2: cmake-3.22 cmake-4.4
# Fixes reach generated sources and precompiled headers, behind a project's launcher and clang-tidy.
use(cuda-13.0 ${variant})
need_program(tidy clang-tidy)
script("${work}/own" "echo \"$*\" >>'${work}/launched'\nexec \"$@\"")
file(WRITE "${src}/common.h" "#include <cuda_runtime_api.h>\n")
file(WRITE "${src}/old.cpp" "#include \"common.h\"\nint finish() { return cudaThreadExit(); }\n")
file(WRITE "${src}/new.cpp" "int nothing;\n")
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
include_directories(.)
add_custom_command(OUTPUT made.cpp COMMAND cp ${PROJECT_SOURCE_DIR}/old.cpp made.cpp)
add_library(generated OBJECT made.cpp)
add_library(precompiled OBJECT old.cpp new.cpp)
target_precompile_headers(precompiled PRIVATE common.h)
add_library(reusing OBJECT old.cpp)
target_precompile_headers(reusing REUSE_FROM precompiled)
add_library(unity OBJECT old.cpp new.cpp)
set_target_properties(unity PROPERTIES UNITY_BUILD ON RULE_LAUNCH_COMPILE "${OWN}")
set(CMAKE_CXX_COMPILER_LAUNCHER "${OWN}")
add_library(launched OBJECT old.cpp)
set(CMAKE_CXX_CLANG_TIDY "${TIDY};--checks=-*,bugprone-macro-parentheses")
add_library(tidied OBJECT old.cpp)
]]
)
pair(removed-api build "cudaThreadExit" "-DOWN=${work}/own" "-DTIDY=${tidy}")
file(READ "${work}/launched" launched)
foreach(target IN ITEMS unity launched)
  expect_match("${launched}" "${target}.dir[^\n]*CUDA_QUIRKS_REMOVED_API")
endforeach()
changed_sources(changed with)
expect_no_match("${changed}" "new.cpp")
