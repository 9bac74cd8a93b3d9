use(cuda-13.0)
file(COPY "${root}/modules/kernel-linkage/define.cu" DESTINATION "${src}")
file(
  WRITE "${src}/main.cu"
  "template <int> __global__ void advance(int *);\nint main() { advance<2><<<1, 1>>>(nullptr); }\n"
)
write_project(
  CUDA
  "add_library(kernels SHARED define.cu)\nadd_executable(app main.cu)\ntarget_link_libraries(app \
kernels)"
)
pair(kernel-linkage build "undefined reference" -DCUDA_QUIRKS_ENABLE=kernel-linkage)
configure(with -DCUDA_QUIRKS_ENABLE= SILENT "CudaQuirks:")
expect_status(with kernel-linkage advisory)
expect_same_commands(without with)
