# Catches FindCUDAToolkit and FindCUDA before they look for nvcc, and works out which they will
# find.

# Sets <out> to the nvcc that the language has, or that the user has named for it; or to nothing.
function(_cuda_quirks_languages_nvcc out)
  set(named "${CMAKE_CUDA_COMPILER}")
  if(NOT named)
    set(named "$ENV{CUDACXX}")
  endif()
  _cuda_quirks_nvcc_near(nvcc "${named}")
  set(${out} "${nvcc}" PARENT_SCOPE)
endfunction()

# Sets <out> to what find_program gives for nvcc with the remaining arguments, or to that bare name.
function(_cuda_quirks_foresee_nvcc out)
  set(nvcc nvcc-NOTFOUND)
  find_program(nvcc nvcc ${ARGN} NO_CACHE)
  string(REPLACE "nvcc-NOTFOUND" nvcc nvcc "${nvcc}")
  set(${out} "${nvcc}" PARENT_SCOPE)
endfunction()

# The watch on the variable that FindCUDAToolkit reads first, which holds the language's toolkit.
function(_cuda_quirks_on_find_toolkit variable access root file)
  if(NOT file MATCHES "/FindCUDAToolkit\\.cmake$" OR NOT access MATCHES "READ")
    return()
  endif()
  _cuda_quirks_check_contracts(FindCUDAToolkit)
  _cuda_quirks_languages_nvcc(other)
  set(choice CUDAToolkit_ROOT)
  set(kept FALSE)
  if(root)
    _cuda_quirks_nvcc_near(nvcc "${root}")
    set(other "")
    set(kept TRUE)
  elseif(CUDAToolkit_NVCC_EXECUTABLE OR CUDAToolkit_BIN_DIR)
    _cuda_quirks_nvcc_near(nvcc "${CUDAToolkit_NVCC_EXECUTABLE}")
    set(kept TRUE)
  elseif(NOT "${CUDAToolkit_ROOT}" STREQUAL "")
    _cuda_quirks_nvcc_near(nvcc "${CUDAToolkit_ROOT}")
  elseif(DEFINED ENV{CUDAToolkit_ROOT})
    _cuda_quirks_nvcc_near(nvcc "$ENV{CUDAToolkit_ROOT}")
  else()
    set(choice "")
    file(GLOB versions /usr/local/cuda-*)
    list(SORT versions COMPARE NATURAL ORDER DESCENDING)
    _cuda_quirks_foresee_nvcc(
      nvcc
      PATHS
      ENV
      CUDA_PATH
      /usr/local/cuda
      ${versions}
      PATH_SUFFIXES
      bin
    )
    # A newer module prefers the compiler that is named for the language.
    file(STRINGS "${file}" lines REGEX "ENV{CUDACXX}" LIMIT_COUNT 1)
    if(lines AND (EXISTS "${CMAKE_CUDA_COMPILER}" OR EXISTS "$ENV{CUDACXX}") AND other)
      set(nvcc "${other}")
      set(choice CMAKE_CUDA_COMPILER)
    endif()
  endif()
  # A toolkit without nvcc will do for host code.
  if(NOT nvcc STREQUAL "")
    _cuda_quirks_search(search CUDAToolkit "${nvcc}" "${choice}" ${kept} "${other}")
    _cuda_quirks_judge_package(used CUDAToolkit "${file}" ${search})
    if(NOT used STREQUAL "" AND NOT root)
      set(CUDAToolkit_NVCC_EXECUTABLE "${used}" CACHE FILEPATH "Path to a program." FORCE)
    endif()
    _cuda_quirks_end_event()
  endif()
endfunction()

# The watch on the variable that FindCUDA reads first, which holds the toolkit of its last run.
function(_cuda_quirks_on_find_cuda variable access last file)
  if(NOT file MATCHES "/FindCUDA\\.cmake$" OR NOT access MATCHES "READ" OR CMAKE_CROSSCOMPILING)
    return()
  endif()
  _cuda_quirks_languages_nvcc(other)
  if(other STREQUAL "" AND CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
    set(other "${CUDAToolkit_NVCC_EXECUTABLE}")
  endif()
  set(choice "")
  set(kept FALSE)
  if(CUDA_TOOLKIT_ROOT_DIR)
    set(choice CUDA_TOOLKIT_ROOT_DIR)
    string(COMPARE EQUAL "${CUDA_TOOLKIT_ROOT_DIR}" "${last}" kept)
    _cuda_quirks_nvcc_near(nvcc "${CUDA_TOOLKIT_ROOT_DIR}")
  else()
    set(
      named
      PATHS
      ENV
      CUDA_TOOLKIT_ROOT
      ENV
      CUDA_PATH
      ENV
      CUDA_BIN_PATH
    )
    _cuda_quirks_foresee_nvcc(nvcc ${named} PATH_SUFFIXES bin NO_DEFAULT_PATH)
    if(nvcc STREQUAL "nvcc")
      _cuda_quirks_foresee_nvcc(nvcc PATHS /opt/cuda/bin PATH_SUFFIXES cuda/bin)
    endif()
  endif()
  if(NOT nvcc STREQUAL "")
    _cuda_quirks_search(search CUDA "${nvcc}" "${choice}" ${kept} "${other}")
    _cuda_quirks_judge_package(used CUDA "${file}" ${search})
    if(NOT used STREQUAL "" AND NOT CUDA_TOOLKIT_ROOT_DIR)
      set(CUDA_TOOLKIT_ROOT_DIR_NVCC "${used}" CACHE FILEPATH "Toolkit location." FORCE)
    endif()
    _cuda_quirks_end_event()
  endif()
endfunction()

# The watch on CUDA_DIR. Contract: find_package(CUDA) reads it when it has no module to run.
function(_cuda_quirks_on_no_module variable access value)
  if(access MATCHES "READ" AND NOT value AND "${CMAKE_FIND_PACKAGE_NAME}" STREQUAL "CUDA")
    _cuda_quirks_search(search CUDA "" "" FALSE "")
    _cuda_quirks_judge_package(used CUDA "" ${search})
  endif()
endfunction()
