cuda_quirks_define(
  API 1
  KIND partial
  STAGE runtime
  SUMMARY "pybind11 keeps a type registry for each compiler, and C++ and CUDA sources use two"
  WHERE "another compiler for C++, pybind11 2.6 to 2.13"
  REMEDY
    "Name nvcc's host compiler with -DCMAKE_CXX_COMPILER too, or use pybind11 3. If the modules \
share no type, add -DCUDA_QUIRKS_DISABLE=host-compiler-pybind11."
  GATE _quirk_host_compiler_pybind11_gate
  SELECT _quirk_host_compiler_pybind11_select
)
cuda_quirks_affects(compiler nvcc)
cuda_quirks_reproducer(
  probe.cpp
  INSPECTION "The compilers' versions differ, and pybind11's header puts them in its key."
  LANGUAGES CXX
  INCLUDING "<pybind11/"
  READS type languages
)
cuda_quirks_fix(
  NO_FIX
  SAYS
    "@members@ has pybind11 with GCC @cxx_gcc@, and a module of CUDA sources has it with @host@, \
so a type that one binds is unknown to the other"
)

# GCC changes its ABI number with each major version.
function(_quirk_host_compiler_pybind11_gate case)
  cuda_quirks_fact(${case} gcc cxx_gcc)
  string(REGEX MATCH "^[0-9]+" host_major "${gcc}")
  string(REGEX MATCH "^[0-9]+" cxx_major "${cxx_gcc}")
  if(cxx_major STREQUAL "" OR cxx_major STREQUAL host_major)
    cuda_quirks_answer(${case} AFFECTED no SAYS "C++ and CUDA sources do not use two GCCs")
  endif()
endfunction()

# It takes a module of C++ alone, a pybind11 that keys on that number, and CUDA sources that have it
# too.
function(_quirk_host_compiler_pybind11_select case)
  cuda_quirks_ask(header ${case} HEADER pybind11/detail/internals.h)
  cuda_quirks_fact(${case} type languages)
  set(lines "")
  set(targets "")
  if(NOT header STREQUAL "" AND type MATCHES "MODULE|SHARED" AND NOT "CUDA" IN_LIST languages)
    file(STRINGS "${header}" lines REGEX "_cxxabi.*__GXX_ABI_VERSION")
  endif()
  if(NOT lines STREQUAL "")
    cuda_quirks_ask(targets ${case} USERS CUDA pybind11/)
  endif()
  if(targets STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED unused)
  endif()
endfunction()
