cuda_quirks_define(
  API 1
  KIND opt-in
  STAGE link
  AFTER nvtoolsext
  ENABLED_WITH nvtoolsext
  SUMMARY "a package stops unless it finds the nvToolsExt library, which the toolkit no longer has"
  REMEDY "Let it find a stand-in over NVTX 3 with -DCUDA_QUIRKS_ENABLE=nvtoolsext."
  SIGNATURES
    "nvToolsExt: ([Ff]ailed to find|[Cc]ould not find|[Cc]annot find) (CUDA::)?nvToolsExt"
    "nvToolsExt: nvToolsExt (is required|not found|was not found)"
    "NVTOOLSEXT: LIBNVTOOLSEXT"
    "nvToolsExt: CUDA_nvToolsExt_LIBRARY(-NOTFOUND| .ADVANCED)"
  AHEAD CMAKE_SYSTEM_LIBRARY_PATH "${CMAKE_CURRENT_LIST_DIR}/lib"
  AHEAD CMAKE_SYSTEM_INCLUDE_PATH @toolkit_dir@/nvtx3
  # PyTorch has its own FindCUDAToolkit, which looks for the header in no default folder.
  AHEAD CUDAToolkit_nvToolsExt_INCLUDE_DIR @toolkit_dir@/nvtx3
  # That of CMake 4 does not search at all with such a toolkit.
  AHEAD CUDA::nvToolsExt "${CMAKE_CURRENT_LIST_DIR}/lib/libnvToolsExt.so"
  AHEAD CUDA::nvToolsExt @toolkit_dir@
  AHEAD CUDA::nvToolsExt @toolkit_dir@/nvtx3
  SELECT _quirk_nvtoolsext_library_select
  PROPOSE _quirk_nvtoolsext_library_propose
)
cuda_quirks_affects(toolkit 12.9..)
cuda_quirks_reproducer(
  probe.cpp
  INSPECTION "A target links the stand-in that a search found."
  STEP link
  HOST
  OPTIONS -I@toolkit_dir@
  LANGUAGES any
  LINKING "/nvtoolsext-library/lib/libnvToolsExt\\.so$"
)

# The proof links a program of NVTX 3 with the stand-in.
function(_quirk_nvtoolsext_library_select case)
  cuda_quirks_answer(${case} LIBRARIES "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/lib/libnvToolsExt.so")
endfunction()

# The stand-in cannot know the toolkit, whose nvtx3interop has the symbols of the old library.
function(_quirk_nvtoolsext_library_propose case)
  cuda_quirks_fact(${case} links toolkit_libraries)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${toolkit_libraries}")
  file(GLOB symbols "${literal}/libnvtx3interop.so" "${literal}/libnvtx3interop.so.1")
  list(POP_FRONT symbols interop)
  if(DEFINED interop)
    foreach(item IN LISTS links)
      cuda_quirks_answer(${case} REPLACE_LINK "${item}" "\"${interop}\"")
    endforeach()
    cuda_quirks_answer(
      ${case}
      LINK_OPTIONS LINKER:--push-state LINKER:--no-as-needed LINKER:-ldl LINKER:--pop-state
    )
  endif()
  cuda_quirks_answer(
    ${case}
    UNMARKED
    SAYS "a stand-in over NVTX 3 is the nvToolsExt library of @members@"
  )
endfunction()
