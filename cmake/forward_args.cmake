#[=======================================================================[.rst:
cuda_quirks_forward_args
------------------------

.. code-block:: cmake

  cuda_quirks_forward_args(<out-var>)
  ExternalProject_Add(child ... CMAKE_ARGS ${<out-var>})

Sets ``<out-var>`` to arguments that give a child project this build's compilers, flags,
architectures and options, and every fix. The parent need not enable any language. Values travel
in an initial-cache file, so that lists and quotes arrive whole; a later ``-D`` overrides them.
#]=======================================================================]
function(cuda_quirks_forward_args)
  if(NOT ARGC EQUAL 1)
    _cuda_quirks_fail("cuda_quirks_forward_args was given '${ARGN}'. It takes one <out-var>.")
  endif()
  _cuda_quirks_settle_forwarded_values()
  set(script "")
  _cuda_quirks_option_names(names)
  list(APPEND names CHAINLOAD_TOOLCHAIN)
  list(TRANSFORM names PREPEND CUDA_QUIRKS_)
  foreach(start IN ITEMS CMAKE_C_ CMAKE_CXX_ CMAKE_CUDA_)
    list(APPEND names ${start}COMPILER ${start}COMPILER_ARG1 ${start}COMPILER_LAUNCHER)
    list(APPEND names ${start}FLAGS)
  endforeach()
  list(APPEND names CMAKE_CUDA_HOST_COMPILER CMAKE_CUDA_ARCHITECTURES CMAKE_BUILD_TYPE)
  list(APPEND names CMAKE_SYSROOT CUDAToolkit_ROOT CUDA_TOOLKIT_ROOT_DIR CUDA_HOST_COMPILER)
  foreach(name IN LISTS names)
    if(NOT "${${name}}" MATCHES "^ *$|NOTFOUND$")
      _cuda_quirks_cmake_string(value "${${name}}")
      string(APPEND script "set(${name} ${value} CACHE STRING \"From the parent build\" FORCE)\n")
    endif()
  endforeach()

  # Named by content, so that a changed value changes the child's command and reconfigures it.
  _cuda_quirks_short_hash(hash "${script}")
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_get(entry_dir entry_dir)
  _cuda_quirks_write("${work_dir}/forward-${hash}.cmake" "${script}")
  set(
    ${ARGV0}
    "-DCMAKE_TOOLCHAIN_FILE:FILEPATH=${entry_dir}/CudaQuirksToolchain.cmake"
    "-C${work_dir}/forward-${hash}.cmake"
    PARENT_SCOPE
  )
endfunction()

# Fills in, in the caller's scope, what this configure takes from its environment: the child is
# configured at build time, perhaps from another shell.
macro(_cuda_quirks_settle_forwarded_values)
  _cuda_quirks_settings(settings)
  _cuda_quirks_option_names(options)
  foreach(name IN LISTS options)
    _cuda_quirks_get(CUDA_QUIRKS_${name} ${settings}:${name})
  endforeach()
  set(variables "C_COMPILER;CXX_COMPILER;CUDA_COMPILER;CUDA_HOST_COMPILER;CUDA_FLAGS")
  list(APPEND variables CUDA_ARCHITECTURES)
  set(sources "CC;CXX;CUDACXX;CUDAHOSTCXX;CUDAFLAGS;CUDAARCHS")
  foreach(variable source IN ZIP_LISTS variables sources)
    if(DEFINED ENV{${source}} AND NOT DEFINED CACHE{_CUDA_QUIRKS_ENV_${source}})
      set(_CUDA_QUIRKS_ENV_${source} "$ENV{${source}}" CACHE INTERNAL "From the environment")
    endif()
    set(value "$CACHE{_CUDA_QUIRKS_ENV_${source}}")
    if("${CMAKE_${variable}}" STREQUAL "" AND NOT value STREQUAL "")
      if(variable MATCHES "COMPILER$")
        get_filename_component(value "${value}" PROGRAM PROGRAM_ARGS CMAKE_${variable}_ARG1)
      endif()
      set(CMAKE_${variable} "${value}")
    endif()
  endforeach()
  if(NOT CMAKE_CUDA_COMPILER)
    find_program(_CUDA_QUIRKS_FORWARDED_NVCC nvcc HINTS ${CUDAToolkit_ROOT} PATH_SUFFIXES bin)
    mark_as_advanced(_CUDA_QUIRKS_FORWARDED_NVCC)
    set(CMAKE_CUDA_COMPILER "${_CUDA_QUIRKS_FORWARDED_NVCC}")
  endif()
  # A child that finds the toolkit without enabling CUDA must find the same one.
  if(IS_ABSOLUTE "${CMAKE_CUDA_COMPILER}" AND CMAKE_CUDA_COMPILER MATCHES "^(.+)/bin/nvcc$")
    foreach(variable CUDAToolkit_ROOT CUDA_TOOLKIT_ROOT_DIR)
      if(NOT ${variable} AND IS_DIRECTORY "${CMAKE_MATCH_1}/nvvm")
        set(${variable} "${CMAKE_MATCH_1}")
      endif()
    endforeach()
  endif()
  if(NOT CUDA_HOST_COMPILER)
    set(CUDA_HOST_COMPILER "${CMAKE_CUDA_HOST_COMPILER}")
  endif()
  _cuda_quirks_without_early_flags(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS}")
  if(CMAKE_TOOLCHAIN_FILE AND NOT CMAKE_TOOLCHAIN_FILE MATCHES "CudaQuirksToolchain\\.cmake$")
    get_filename_component(
      CUDA_QUIRKS_CHAINLOAD_TOOLCHAIN
      "${CMAKE_TOOLCHAIN_FILE}"
      ABSOLUTE
      BASE_DIR "${CMAKE_SOURCE_DIR}"
    )
  endif()
endmacro()
