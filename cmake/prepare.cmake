#[=======================================================================[.rst:
cuda_quirks_prepare
-------------------

.. code-block:: cmake

  cuda_quirks_prepare()

Call it before CUDA is enabled. Whenever that happens, the defects that would stop it are fixed
first: a refused host compiler, a glibc that is too new, architectures that nvcc does not know.
Those fixes reach every CUDA target; the others need :command:`cuda_quirks_apply`.
#]=======================================================================]
function(cuda_quirks_prepare)
  if(ARGC GREATER 0)
    _cuda_quirks_fail("cuda_quirks_prepare was given '${ARGN}'. It takes no arguments.")
  endif()
  _cuda_quirks_settings(settings)
  _cuda_quirks_arm()
endfunction()
