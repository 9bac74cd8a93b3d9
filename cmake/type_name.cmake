#[=======================================================================[.rst:
cuda_quirks_type_name
---------------------

.. code-block:: cmake

  cuda_quirks_type_name(<int8..int64 | uint8..uint64 | float32 | float64> <out-var>)

Sets ``<out-var>`` to the C spelling that has this width and sign in a kernel on every platform.
#]=======================================================================]
function(cuda_quirks_type_name)
  set(
    names
    int8
    int16
    int32
    int64
    uint8
    uint16
    uint32
    uint64
    float32
    float64
  )
  set(
    spellings
    "signed char"
    short
    int
    "long long"
    "unsigned char"
    "unsigned short"
    "unsigned int"
    "unsigned long long"
    float
    double
  )
  set(index -1)
  if(ARGC EQUAL 2)
    string(TOLOWER "${ARGV0}" name)
    list(FIND names "${name}" index)
  endif()
  if(index EQUAL -1)
    list(JOIN names ", " valid)
    _cuda_quirks_fail(
      "cuda_quirks_type_name was given '${ARGN}'. \
Use cuda_quirks_type_name(<type> <out-var>) with one of: ${valid}."
    )
  endif()
  list(GET spellings ${index} spelling)
  set(${ARGV1} "${spelling}" PARENT_SCOPE)
endfunction()
