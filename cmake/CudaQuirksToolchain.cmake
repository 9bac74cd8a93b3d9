# CudaQuirksInject.cmake in the form of a toolchain file:
#   cmake --toolchain <this file> [-DCUDA_QUIRKS_CHAINLOAD_TOOLCHAIN=<another>] ...
if(CMAKE_VERSION VERSION_LESS 3.22 AND DEFINED ENV{_CUDA_QUIRKS_ADDED})
  # Under `cuda-quirks build`, an older CMake has the shims for its compilers.
  return()
elseif(DEFINED ENV{_CUDA_QUIRKS_ADDED})
  include("${CMAKE_CURRENT_LIST_DIR}/detail/toolchain/shims.cmake")
  _cuda_quirks_step_aside()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/detail/toolchain/chainload.cmake")
_cuda_quirks_find_chainload(_cuda_quirks_chainload)
if(_cuda_quirks_chainload)
  include("${_cuda_quirks_chainload}")
endif()
unset(_cuda_quirks_chainload)

get_property(_cuda_quirks_in_try_compile GLOBAL PROPERTY IN_TRY_COMPILE)
if(_cuda_quirks_in_try_compile)
  include("${CMAKE_CURRENT_LIST_DIR}/detail/hooks/try_compile.cmake")
else()
  include("${CMAKE_CURRENT_LIST_DIR}/CudaQuirksInject.cmake")
endif()
unset(_cuda_quirks_in_try_compile)
