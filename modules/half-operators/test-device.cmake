# tier2: all
use(cuda-13.0)
write_project(CUDA "add_executable(app legacy_half.cu)")
pair(
  half-operators build "already been defined" -DCUDA_QUIRKS_ENABLE=half-operators
  "-DCMAKE_CUDA_ARCHITECTURES=75"
)
