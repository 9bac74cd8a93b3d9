# Finds the toolchain file that CudaQuirksToolchain.cmake loads first.
cmake_policy(PUSH)
cmake_policy(VERSION 3.22...4.4)

# Sets <out> to the absolute path of CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN, or to nothing.
function(_cuda_quirks_find_chainload out)
  set(${out} "" PARENT_SCOPE)
  set(given "${CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN}")
  if(given STREQUAL "")
    set(given "$ENV{CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN}")
  endif()
  if(given STREQUAL "")
    return()
  endif()
  foreach(base IN ITEMS "${CMAKE_BINARY_DIR}" "${CMAKE_SOURCE_DIR}")
    cmake_path(ABSOLUTE_PATH given BASE_DIRECTORY "${base}" NORMALIZE OUTPUT_VARIABLE path)
    if(EXISTS "${path}")
      break()
    endif()
  endforeach()
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    message(
      FATAL_ERROR
      "CudaQuirks: CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN is '${given}', which is not a file. "
      "Set it to the absolute path of your toolchain file."
    )
  endif()
  if(path MATCHES "/CudaQuirksToolchain\\.cmake$")
    return()
  endif()
  set(CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN "${path}" CACHE FILEPATH "Toolchain file to load first" FORCE)
  # try_compile and check_language read the toolchain file again, without the cache.
  set(ENV{CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN} "${path}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
