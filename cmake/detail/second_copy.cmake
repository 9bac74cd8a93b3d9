# Runs when CudaQuirks is loaded already. If that copy is older than this one, the user is told.
# The other copy may be of any release, so this uses only what all of them store.
cmake_policy(PUSH)
cmake_policy(VERSION 3.22...4.4)

# Compares the two copies, once for each.
function(_cuda_quirks_compare_copies)
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/version.cmake")
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH here)
  get_property(loaded GLOBAL PROPERTY cuda_quirks:version)
  get_property(winner GLOBAL PROPERTY cuda_quirks:entry_dir)
  get_property(said GLOBAL PROPERTY "cuda_quirks:lost:${here}" SET)
  set_property(GLOBAL PROPERTY "cuda_quirks:lost:${here}" TRUE)
  if(NOT said AND (loaded VERSION_LESS CudaQuirks_VERSION OR NOT COMMAND cuda_quirks_define))
    message(
      WARNING
      "CudaQuirks: version ${CudaQuirks_VERSION} in ${here} is not used, because the older \
${loaded} \
in ${winner} was loaded first. Load the newer one first, or name it as the toolchain file."
    )
  endif()
endfunction()

_cuda_quirks_compare_copies()
cmake_policy(POP)
