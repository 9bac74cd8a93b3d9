# variants: nvvm cccl
# tier2: cccl
set(body "find_package(CUDAToolkit REQUIRED)\nadd_library(code STATIC kernel.cu)")
write_project("CXX CUDA" "${body}\ntarget_link_libraries(code CUDA::cudart)")
if(variant STREQUAL "cccl")
  use_wheels(pip-13.5)
  use(cmake-4.4)
  file(GLOB record "${work}/site/nvidia_cuda_cccl-*")
  file(REMOVE_RECURSE "${record}" "${toolkit}/include/cccl")
  configure(
    ours QUIRKS "-DCMAKE_CUDA_COMPILER=${nvcc}"
    FAILS "non-existent path"
    PRINTS "nvidia-cuda-cccl is missing.*pip install 'cuda-toolkit.cccl.==13.5.*'"
  )
  expect_explained(pip-wheels)
  return()
endif()

# What pip resolves nvcc 13.0 to by itself: the newest nvvm.
need(pip-nvvm-13.5)
use_wheels(pip-13.0)
list(APPEND lane "-DCMAKE_CUDA_COMPILER=${nvcc}")
file(RENAME "${toolkit}/nvvm" "${work}/own-nvvm")
file(RENAME "${work}/site/nvidia_nvvm-13.0.88.dist-info" "${work}/own-record")
file(CREATE_LINK "${tools}/pip-nvvm-13.5/nvidia/cu13/nvvm" "${toolkit}/nvvm" SYMBOLIC)
file(GLOB record "${tools}/pip-nvvm-13.5/*.dist-info")
file(COPY "${record}" DESTINATION "${work}/site")
configure(bare FAILS "Unsupported .version")
expect_explained(pip-wheels)
configure(ours QUIRKS FAILS "nvidia-nvvm is 13.5. Run: pip install 'nvidia-nvvm==13.0.*'")

# What that command leaves.
file(GLOB record "${work}/site/nvidia_nvvm-*")
file(REMOVE_RECURSE "${record}" "${toolkit}/nvvm")
file(RENAME "${work}/own-nvvm" "${toolkit}/nvvm")
file(RENAME "${work}/own-record" "${work}/site/nvidia_nvvm-13.0.88.dist-info")
configure(ours QUIRKS SILENT "pip-wheels")
build(ours)
