use(cuda-12.4)
write_project(
  "CXX CUDA"
  [[
add_library(strict INTERFACE)
target_compile_options(strict INTERFACE -Wall -Werror -Werror=return-type -Werror=reorder)
install(TARGETS strict EXPORT strict)
install(EXPORT strict DESTINATION lib)
add_library(bystander OBJECT kernel.cu)
target_compile_options(bystander PRIVATE "SHELL:-Xcompiler -Os" "SHELL:-Werror all-warnings"
  $<$<COMPILE_LANGUAGE:CXX>:-Og>)
add_subdirectory(nested)
]]
)
write_subdirectory(
  nested
  [[
string(APPEND CMAKE_CUDA_FLAGS " -Ofast")
add_library(small INTERFACE IMPORTED)
target_compile_options(small INTERFACE -Os -std=gnu++17 -Werror=format)
add_library(code OBJECT kernel.cu plain.cpp)
target_link_libraries(code strict small)
set_source_files_properties(kernel.cu PROPERTIES COMPILE_FLAGS -Og)
]]
)
log_commands()
pair(host-flags build "nvcc fatal")
last_command(text code)
expect_match(
  "${text}"
  "-Xcompiler=-Ofast .* -Wall -Xcompiler=-Werror -Xcompiler=-Werror=return-type -Werror=reorder \
-Xcompiler=-Os -std=c\\+\\+17 -Xcompiler=-Werror=format -Xcompiler=-Og"
)
commands(text with)
expect_match(
  "${text}"
  "-Wall -Werror -Werror=return-type -Werror=reorder -Os -std=gnu\\+\\+17 [^&]*plain.cpp"
)
foreach(name without with)
  run("${cmake}" --install ${name} --prefix "${work}/prefix-${name}")
  file(STRINGS "${work}/prefix-${name}/lib/strict.cmake" export_${name} REGEX "COMPILE_OPTIONS")
endforeach()
expect_bystander(bystander kernel.cu)
expect_equal("${export_with}" "${export_without}")
