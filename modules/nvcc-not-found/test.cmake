# variants: system cmake-3.22 cmake-4.4
# tier2: cmake-3.22 cmake-4.4
need(cuda-12.4 cuda-13.0)
hide_nvcc()
use(${variant})
list(APPEND lane -DCMAKE_CUDA_ARCHITECTURES=75)
set(root_12 "${tools}/cuda-12.4")
write_project("CXX CUDA" "add_library(code STATIC kernel.cu)")
set(ENV{CUDA_HOME} "${root_12}")
pair(nvcc-not-found configure "No CMAKE_CUDA_COMPILER could be found|Failed to find nvcc|Failed \
to detect|COMPILER-NOTFOUND"
)
expect_match("${output}" "nvcc is not on PATH, so ${root_12}/bin/nvcc is used")

# Two that are as likely stop the configure, but not a build folder that has chosen.
set(ENV{CUDAToolkit_ROOT} "${tools}/cuda-13.0")
configure(doubt QUIRKS FAILS "Which of these is meant: [^ ]*13.0/bin/nvcc, [^ ]*12.4/bin/nvcc")
configure(with PRINTS "so ${root_12}/bin/nvcc is used" SILENT "cache to be deleted")
unset(ENV{CUDAToolkit_ROOT})

# The remedy of that stop, with the folder where nvcc was asked for. The option may be repeated.
foreach(round 1 2)
  configure(
    doubt QUIRKS "-DCMAKE_CUDA_COMPILER=${root_12}/" -DKEPT=${round}
    PRINTS "is not a program, so ${root_12}/bin/nvcc is used"
    SILENT "cache to be deleted"
  )
endforeach()
build(doubt)

# A version that is not installed is no reason to take another.
configure(typo QUIRKS -DCMAKE_CUDA_COMPILER=/opt/cuda-12.7/bin/nvcc FAILS "Which of these is meant")
