cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE locate
  SUMMARY "under policy CMP0146, find_package(CUDA) has no module and finds nothing"
  REMEDY
    "Put cmake_policy(SET CMP0146 OLD) before that call, or move to enable_language(CUDA) and \
find_package(CUDAToolkit). Without an edit, use CMake 3.26 or older."
  SIGNATURES
    "FindCUDA.cmake: By not providing \"FindCUDA.cmake\" in CMAKE_MODULE_PATH"
    "CUDAConfig.cmake: Could not find a package configuration file provided by \"CUDA\""
  SELECT _quirk_findcuda_removed_select
)
cuda_quirks_affects(cmake 3.27..)

# It is said at once, since a project that does not require the package goes on without CUDA.
function(_quirk_findcuda_removed_select case)
  cuda_quirks_fact(${case} package package_module)
  if(package STREQUAL "CUDA" AND package_module STREQUAL "")
    cuda_quirks_answer(
      ${case}
      AFFECTED noted
      SAYS
        "find_package(CUDA) finds nothing, as the project asks for the policies of CMake 3.27 or \
newer. Put cmake_policy(SET CMP0146 OLD) before it, or use CMake 3.26 or older"
    )
  else()
    cuda_quirks_answer(${case} AFFECTED unused)
  endif()
endfunction()
