# Reaches the configures that check_language and try_compile start.

# The watch on the variable that holds the toolchain argument of check_language's configure. That
# child needs the early fixes as much, and the user's host compiler, which CMake does not give it.
function(_cuda_quirks_before_check_language variable access)
  if(NOT access STREQUAL "MODIFIED_ACCESS" OR NOT "${_desc}" MATCHES "CUDA")
    return()
  endif()
  _cuda_quirks_bequeath("<same>")
  _cuda_quirks_get(entry_dir entry_dir)
  set(arguments ${${variable}} "-D_CUDA_QUIRKS_INHERITED:FILEPATH=$ENV{_CUDA_QUIRKS_INHERITED}")
  if(NOT "${CMAKE_TOOLCHAIN_FILE}" MATCHES "CudaQuirksToolchain\\.cmake$")
    list(
      APPEND arguments
      "-DCMAKE_PROJECT_INCLUDE_BEFORE:FILEPATH=${entry_dir}/CudaQuirksInject.cmake"
    )
  endif()
  if(CMAKE_CUDA_HOST_COMPILER)
    list(APPEND arguments "-DCMAKE_CUDA_HOST_COMPILER:FILEPATH=${CMAKE_CUDA_HOST_COMPILER}")
  endif()
  set(${variable} "${arguments}" PARENT_SCOPE)
endfunction()

# The watch on the variable that check_language sets once its child has ended, unheard.
function(_cuda_quirks_after_check_language variable access)
  if(access STREQUAL "MODIFIED_ACCESS" AND "${_desc}" MATCHES "CUDA")
    _cuda_quirks_announce_children(picked)
    if(NOT picked STREQUAL "")
      _cuda_quirks_remember_pick("${picked}" "")
    endif()
  endif()
endfunction()

# Has every try_compile read try_compile.cmake, where it would not get it from our toolchain file.
# Contract: a try_compile of any form reads the CMakeSystem.cmake of its parent's build tree.
function(_cuda_quirks_reach_try_compile)
  set(path "${CMAKE_PLATFORM_INFO_DIR}/CMakeSystem.cmake")
  if("${CMAKE_TOOLCHAIN_FILE}" MATCHES "CudaQuirksToolchain\\.cmake$" OR NOT EXISTS "${path}")
    return()
  endif()
  set(ENV{_CUDA_QUIRKS_TRY_COMPILE} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/try_compile.cmake")
  file(READ "${path}" text)
  if(NOT text MATCHES "_CUDA_QUIRKS_TRY_COMPILE")
    file(
      APPEND "${path}"
      "if(DEFINED ENV{_CUDA_QUIRKS_TRY_COMPILE})\n"
      "  include(\"\$ENV{_CUDA_QUIRKS_TRY_COMPILE}\")\nendif()\n"
    )
  endif()
endfunction()

# Makes this configure the child of the one whose script it has read, if it has read one.
function(_cuda_quirks_adopt)
  if(DEFINED _CUDA_QUIRKS_PARENT)
    _cuda_quirks_set(parent "${_CUDA_QUIRKS_PARENT}")
    _cuda_quirks_set(parents_script "$ENV{_CUDA_QUIRKS_INHERITED}")
  else()
    unset(ENV{_CUDA_QUIRKS_WARNED})
    unset(ENV{_CUDA_QUIRKS_INHERITED})
  endif()
endfunction()

# Repairs the try_compile of sources that this is. Its COMPILE_DEFINITIONS are what the project asks
# about.
function(_cuda_quirks_on_check)
  _cuda_quirks_fix_check("${COMPILE_DEFINITIONS}")
  _cuda_quirks_end_event()
endfunction()
