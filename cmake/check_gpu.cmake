#[=======================================================================[.rst:
cuda_quirks_check_gpu
---------------------

.. code-block:: cmake

  cuda_quirks_check_gpu(<out-var> [REQUIRED])

Builds a kernel with the project's CUDA compiler, flags and architectures, runs it on every visible
device and checks the values. Sets ``<out-var>`` to ``ok``, ``no-driver``, ``no-device``,
``driver-too-old``, ``no-kernel-image``, ``ptx-too-new``, ``wrong-result``, ``timeout``,
``not-run`` or ``error``. With ``REQUIRED``, anything but ``ok`` is fatal.
#]=======================================================================]
function(cuda_quirks_check_gpu)
  if(NOT "${ARGN}" MATCHES "^[^;]+(;REQUIRED)?$" OR ARGN STREQUAL "REQUIRED")
    _cuda_quirks_fail(
      "cuda_quirks_check_gpu was given '${ARGN}'. Use cuda_quirks_check_gpu(<out-var> [REQUIRED])."
    )
  elseif(NOT CMAKE_CUDA_COMPILER_LOADED)
    _cuda_quirks_fail(
      "cuda_quirks_check_gpu builds a kernel, and CUDA is not enabled. \
Call enable_language(CUDA) first."
    )
  endif()
  _cuda_quirks_build_gpu_check(program)
  _cuda_quirks_fact(cuda ${program_toolchain} cuda)
  if(NOT program STREQUAL "")
    _cuda_quirks_ask_gpu(answer ${program_toolchain} query)
  else()
    set(answer "\nstate error\nreason ${program_error}\n")
  endif()
  _cuda_quirks_gpu_field(result "${answer}" state)
  if(result STREQUAL "ok")
    _cuda_quirks_inner_emulator(emulator ${program_toolchain})
    _cuda_quirks_ask_gpu(kernel ${program_toolchain} limit ${emulator} "${program}")
    string(APPEND answer "${kernel}")
    _cuda_quirks_gpu_field(result "${answer}" state)
  endif()
  _cuda_quirks_gpu_field(reason "${answer}" reason)
  _cuda_quirks_gpu_field(driver "${answer}" driver)
  if(driver AND result MATCHES "^(error|driver-too-old|ptx-too-new)$")
    _cuda_quirks_runtime_version(driver ${driver})
    string(APPEND reason " (the driver supports CUDA ${driver}, the toolkit is ${cuda})")
    string(REGEX MATCH "^[0-9]+" major "${cuda}")
    if(driver VERSION_LESS major)
      set(result driver-too-old)
    endif()
  endif()
  _cuda_quirks_gpu_remedy(remedy ${result} "${answer}")
  _cuda_quirks_report_gpu("${answer}" ${result} "${reason}" "${remedy}" "${cuda}")
  set(${ARGV0} ${result} PARENT_SCOPE)

  if(result STREQUAL "ok")
    message(STATUS "CudaQuirks: GPU check: ok")
  elseif(ARGC EQUAL 2)
    _cuda_quirks_set(main_toolchain ${program_toolchain})
    _cuda_quirks_write_report()
    _cuda_quirks_stop("GPU check: ${result}: ${reason}. ${remedy}")
  else()
    message(STATUS "CudaQuirks: GPU check: ${result}: ${reason}. ${remedy}")
  endif()
endfunction()
