# variants: nvcc clang-22 cuda-13.5
# tier2: all
# In CUDA sources, which get the runtime's header without asking.
if(variant STREQUAL "cuda-13.5")
  use(cuda-13.5)
else()
  use(cuda-13.0)
endif()
if(variant STREQUAL "clang-22")
  use(cmake-4.4)
  use_clang(clang-22)
endif()
write_project(
  CUDA
  "add_library(old OBJECT runtime.cu driver.cu)\nadd_compile_definitions(WRITTEN_FOR=12)"
)
foreach(name IN ITEMS runtime driver)
  file(COPY_FILE "${root}/tests/sources/legacy_${name}.c" "${src}/${name}.cu")
endforeach()
pair(removed-api build "error")
