use(cuda-11.2 gcc-10)
write_project(CUDA "add_subdirectory(nested)")
write_subdirectory(
  nested
  [[
add_library(threads INTERFACE IMPORTED)
target_link_libraries(threads INTERFACE /usr/lib/x86_64-linux-gnu/libpthread.a)
add_executable(app kernel.cu)
set_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON RUNTIME_OUTPUT_DIRECTORY ..)
target_link_libraries(app threads /usr/lib/x86_64-linux-gnu/librt.a)
]]
)
# conda's GCC 10 brings an older glibc; this is the machine's own.
script(
  "${work}/g++"
  "exec '${host}' --sysroot=/ -idirafter /usr/include/x86_64-linux-gnu \
-B/usr/lib/x86_64-linux-gnu \"$@\""
)
pair(
  nvlink-empty-archive build "nvlink fatal : Could not open input file"
  "-DCMAKE_CUDA_HOST_COMPILER=${work}/g++"
)
