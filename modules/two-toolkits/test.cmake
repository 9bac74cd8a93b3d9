# variants: CUDA CUDAToolkit language CUDA+cmake-3.22 CUDA+cmake-4.4 language+cmake-4.4
# tier2: CUDAToolkit CUDA+cmake-3.22 CUDA+cmake-4.4 language+cmake-4.4
# PATH leads to 13.0, and the user has named 12.4 for one of the two searches.
need(cuda-12.4)
string(REPLACE "+" ";" words "${variant}")
list(POP_FRONT words search)
use_on_path(cuda-13.0)
set(lane -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_POLICY_DEFAULT_CMP0146=OLD)
use(${words} system)
set(named "${tools}/cuda-12.4")
set(
  find
  "find_package(CUDAToolkit REQUIRED)\nset(found \${CUDAToolkit_VERSION})\nenable_language(CUDA)"
)
set(choice "-DCMAKE_CUDA_COMPILER=${named}/bin/nvcc")
if(search STREQUAL "CUDA")
  set(find "enable_language(CUDA)\nfind_package(CUDA REQUIRED)\nset(found \${CUDA_VERSION_STRING})")
elseif(search STREQUAL "language")
  set(choice "-DCUDAToolkit_ROOT=${named}")
endif()
write_project(
  CXX
  "${find}
if(NOT CMAKE_CUDA_COMPILER_VERSION MATCHES \"^\${found}\")
  message(FATAL_ERROR \"Found two conflicting CUDA installs: \${found}\")
endif()
add_library(code STATIC kernel.cu)"
)
pair(two-toolkits configure "two conflicting" ${choice})
report_value(version with toolchain cuda_version)
expect_match("${version}" "^12\\.4")
configure(with ${choice} PRINTS "two-toolkits: fixed" SILENT "cache to be deleted")
if(variant STREQUAL "CUDA")
  # Both named: neither is replaced.
  configure(
    both QUIRKS ${choice} "-DCUDA_TOOLKIT_ROOT_DIR=${toolkit}"
    FAILS "two conflicting"
    PRINTS "CUDA_TOOLKIT_ROOT_DIR gives CUDA 13.0 to find_package.CUDA., while"
  )
endif()
