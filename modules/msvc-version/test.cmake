# variants: modelled
# tier2: all
# The real nvcc.exe, its real header and the Windows CMake, with a model of cl.exe.
use_windows()
use_model_cl()
write_project(CUDA "add_executable(app kernel.cu)")
set(ENV{MODEL_MSVC} 19.50)
at_prompt("cmake -S src -B without -G Ninja" FAILS "supported (version of )?Microsoft Visual")
expect_explained(msvc-version)
set(ours "-G Ninja --toolchain \"Q:\\Cuda Quirks\\cmake\\CudaQuirksToolchain.cmake\"")
at_prompt(
  "cmake -S src -B with ${ours}"
  FAILS "msvc-version: nvcc 13.0.88 refuses MSVC 1950. It accepts MSVC 1920 to 1949.*-T version"
  SILENT "#error"
)

# With an accepted toolset we stand back. The model cannot compile, so CMake itself then stops.
set(ENV{MODEL_MSVC} 19.39)
at_prompt("cmake -S src -B accepted ${ours}" FAILS "CMakeCUDACompilerId" SILENT "CudaQuirks: ")
