# Every name that CudaQuirks takes from inside CMake's own modules, and the contract that each rests
# on. tests/hooks/ tries them on each CMake of the tests. Here they are checked against the CMake
# that runs, so that one which breaks a contract is not met with silence.

# The other layers know these variables only by their aliases.
_cuda_quirks_set(cmake:library_root CMAKE_CUDA_COMPILER_LIBRARY_ROOT)
_cuda_quirks_set(cmake:toolkit_library_dirs CMAKE_CUDA_HOST_IMPLICIT_LINK_DIRECTORIES)
_cuda_quirks_set(cmake:link_launcher CMAKE_CUDA_HOST_LINK_LAUNCHER)
_cuda_quirks_set(cmake:native_architectures CMAKE_CUDA_ARCHITECTURES_NATIVE)

# Sets <out> to the contracts of a <feature>: each a module, and a text that it must have.
function(_cuda_quirks_contracts out feature)
  set(
    language
    "CMakeDetermineCUDACompiler.cmake if(NOT CMAKE_CUDA_COMPILER_ID_RUN)"
    "CMakeDetermineCUDACompiler.cmake set(CMAKE_CUDA_COMPILER_INIT NOTFOUND)"
    "CMakeCUDACompiler.cmake.in set(CMAKE_CUDA_COMPILER_ID_RUN 1)"
    "CMakeCUDACompiler.cmake.in CMAKE_CUDA_COMPILER_LIBRARY_ROOT"
    "CMakeCUDACompiler.cmake.in CMAKE_CUDA_HOST_IMPLICIT_LINK_DIRECTORIES"
    "CMakeCUDACompiler.cmake.in CMAKE_CUDA_HOST_LINK_LAUNCHER"
    "CMakeCUDAInformation.cmake set(CMAKE_CUDA_INFORMATION_LOADED 1)"
    "Compiler/CMakeCommonCompilerMacros.cmake _STANDARD_COMPILE_OPTION"
  )
  set(
    check_language
    "CheckLanguage.cmake set(_D_CMAKE_TOOLCHAIN_FILE"
    "CheckLanguage.cmake set(_CHECK_COMPILER_STATUS"
    "CheckLanguage.cmake set(_desc"
  )
  set(
    FindCUDA
    "FindCUDA.cmake CUDA_TOOLKIT_ROOT_DIR_INTERNAL"
    "FindCUDA.cmake find_program(CUDA_TOOLKIT_ROOT_DIR_NVCC"
    "FindCUDA.cmake _cuda_found_SHARED"
    "FindCUDA.cmake CUDA_WRAP_OPTION_NVCC_FLAGS"
    "FindCUDA.cmake set(custom_target_script_pregen"
    "FindCUDA/run_nvcc.cmake set(nvcc_flags @nvcc_flags@)"
    "FindCUDA/run_nvcc.cmake macro(cuda_execute_process"
  )
  set(FindCUDAToolkit "FindCUDAToolkit.cmake if(CMAKE_CUDA_COMPILER_TOOLKIT_ROOT)")
  set(clang "CMakeDetermineCUDACompiler.cmake list(APPEND CMAKE_CUDA_COMPILER_ID_TEST_FLAGS_FIRST")
  set(${out} "${${feature}}" PARENT_SCOPE)
endfunction()

# Tells the user that this CMake does not keep a contract: <what> is wrong, so <loss>.
function(_cuda_quirks_broken_contract what loss)
  _cuda_quirks_settings(settings)
  _cuda_quirks_attention(
    ${settings}
    "CMake ${CMAKE_VERSION} differs from those that CudaQuirks knows: ${what}, so ${loss}. \
Use a newer CudaQuirks, or CMake 3.22 to 4.5."
  )
endfunction()

# Checks the contracts of <feature> against the modules of this CMake.
function(_cuda_quirks_check_contracts feature)
  _cuda_quirks_first_time(first contracts:${feature})
  _cuda_quirks_contracts(contracts ${feature})
  while(first AND NOT contracts STREQUAL "")
    list(POP_FRONT contracts contract)
    string(REGEX MATCH "^([^ ]+) (.*)$" contract "${contract}")
    set(module ${CMAKE_MATCH_1})
    set(name "${CMAKE_MATCH_2}")
    set(text "")
    if(EXISTS "${CMAKE_ROOT}/Modules/${module}")
      file(READ "${CMAKE_ROOT}/Modules/${module}" text)
    endif()
    string(FIND "${text}" "${name}" position)
    if(position EQUAL -1)
      _cuda_quirks_broken_contract("its ${module} lacks '${name}'" "fixes may not reach ${feature}")
    endif()
  endwhile()
endfunction()

# Sets <out> to the suffixes of architectures that this CMake accepts while it enables CUDA.
function(_cuda_quirks_cmake_suffixes out)
  set(path "${CMAKE_ROOT}/Modules/Internal/CMakeCUDAArchitecturesValidate.cmake")
  if(NOT EXISTS "${path}")
    set(path "${CMAKE_ROOT}/Modules/CMakeDetermineCUDACompiler.cmake")
  endif()
  file(READ "${path}" text)
  set(suffixes "a;f")
  if(text MATCHES "MATCHES \"\\^\\(\\[0-9\\]\\+([^-]*)\\(-real")
    string(REGEX MATCHALL "[a-z]" suffixes "${CMAKE_MATCH_1}")
  elseif(CMAKE_VERSION VERSION_LESS 3.23)
    # It has no such test, but compares the list with the digits in nvcc's output.
    set(suffixes "")
  endif()
  set(${out} "=${suffixes}" PARENT_SCOPE)
endfunction()
