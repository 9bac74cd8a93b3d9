# The processor that a toolchain builds for, and whether its programs run here.

# Sets <out> to the name that compilers have for the processor <name>, which may start a triple.
function(_cuda_quirks_processor_name out name)
  string(TOLOWER "${name}" name)
  string(REGEX REPLACE "^(arm64|armv[89]|aarch64).*" aarch64 name "${name}")
  string(REGEX REPLACE "^(amd64|x64|x86.64).*" x86_64 name "${name}")
  string(REGEX REPLACE "^ppc64" powerpc64 name "${name}")
  string(REGEX REPLACE "-.*" "" name "${name}")
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Sets <out> to the processor that <toolchain> is meant to build for: the one that CMake was given,
# or else that of its host compiler.
function(_cuda_quirks_wanted_processor out toolchain)
  _cuda_quirks_get(name ${toolchain}:processor)
  if(name STREQUAL "")
    _cuda_quirks_fact(name ${toolchain} processor)
  endif()
  _cuda_quirks_processor_name(name "${name}")
  set(${out} "${name}" PARENT_SCOPE)
endfunction()

# Sets <out> to <toolchain>, which no CMake project describes, as a cross toolchain if the host
# <compiler> builds for another processor. Its emulator is in CMake's environment variable for that.
function(_cuda_quirks_aim out toolchain compiler)
  set(${out} ${toolchain} PARENT_SCOPE)
  if(compiler STREQUAL "" OR NOT CMAKE_HOST_UNIX)
    return()
  endif()
  _cuda_quirks_execute(run "${CMAKE_BINARY_DIR}" 60 "${compiler};-dumpmachine")
  _cuda_quirks_processor_name(target "${run_output}")
  cmake_host_system_information(RESULT here QUERY OS_PLATFORM)
  _cuda_quirks_processor_name(here "${here}")
  if(run STREQUAL "0" AND run_output MATCHES "^[^ \n]+-[^ \n]+\n$" AND NOT target STREQUAL here)
    set(emulator "$ENV{CMAKE_CROSSCOMPILING_EMULATOR}")
    string(COMPARE NOTEQUAL "${emulator}" "" runnable)
    _cuda_quirks_record(
      changes
      cxx "${compiler}" processor ${target} emulator "${emulator}" runnable ${runnable}
    )
    _cuda_quirks_merge(toolchain ${toolchain} ${changes})
    set(${out} ${toolchain} PARENT_SCOPE)
  endif()
endfunction()
