# Targets that are alike are read once. One that differs in a single thing is judged by itself, and
# so is one that links a library which is defined after it.
use(cuda-13.0)
file(WRITE "${src}/new.cpp" "int nothing;\n")
file(
  WRITE "${src}/maybe.cpp"
  [[
#include <cuda_runtime_api.h>
#if defined(OLD) || __has_include(<old.h>)
int finish() { return cudaThreadSynchronize(); }
#endif
]]
)
file(WRITE "${src}/old/old.h" "")
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
foreach(name IN ITEMS plain option definition folder linked early late twin)
  add_library(${name} OBJECT maybe.cpp)
endforeach()
target_compile_options(option PRIVATE -DOLD)
target_compile_definitions(definition PRIVATE OLD)
target_include_directories(folder PRIVATE old)
target_link_libraries(linked PRIVATE public)
target_link_libraries(early PRIVATE private)
target_link_libraries(late PRIVATE through)
foreach(name IN ITEMS through public private)
  add_library(${name} OBJECT new.cpp)
endforeach()
target_link_libraries(through PUBLIC public)
target_compile_definitions(public PUBLIC OLD)
target_compile_definitions(private PRIVATE OLD)
foreach(name IN ITEMS after_public after_private)
  add_library(${name} OBJECT maybe.cpp)
endforeach()
target_link_libraries(after_public PRIVATE public)
target_link_libraries(after_private PRIVATE private)
]]
)
pair(removed-api build "cudaThreadSynchronize")
foreach(target IN ITEMS plain early twin after_private)
  expect_bystander(${target} maybe.cpp)
endforeach()
foreach(target IN ITEMS through public private)
  expect_bystander(${target} new.cpp)
endforeach()
