set(
  fields
  "clockRate|memoryClockRate|computeMode|deviceOverlap|kernelExecTimeoutEnabled|maxTexture1DLinear|\
singleToDoublePrecisionPerfRatio|cooperativeMultiDeviceLaunch"
)
set(lacks "has no (non-static data )?(member|field)( named)?")
set(outside "(in|is not a member of|does not refer to any field in type)")
cuda_quirks_define(
  API 1
  KIND opt-in
  STAGE source
  SUMMARY "CUDA 13 removed clockRate and other fields from cudaDeviceProp"
  REMEDY
    "Ask cudaDeviceGetAttribute instead, or restore the fields with \
-DCUDA_QUIRKS_ENABLE=device-prop-fields."
  SIGNATURES
    "cudaDeviceProp: cudaDeviceProp[^ ]* ${lacks} [^ ]*(${fields})"
    "cudaDeviceProp: (${fields})[^ ]* ${outside} (.struct )?[^ ]*cudaDeviceProp"
  AFTER cccl-cxx17
  PROPOSE _quirk_device_prop_fields_propose
)
cuda_quirks_affects(toolkit 13.0..)
# One source may fill the structure that another reads, so no source has to confirm: all get the
# fix.
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH "error[^\n]*(${fields})"
  HOST
  OPTIONS -I@toolkit_dir@
  LANGUAGES CUDA CXX C
)

# The fields take the last words of the structure's reserve, so its name and size stay. The toolkit
# includes driver_types.h by a quoted name, so each header that leads there reads our copy first.
function(_quirk_device_prop_fields_propose case)
  cuda_quirks_fact(${case} toolkit_dir)
  string(
    JOIN ", "
    fields
    "clockRate, memoryClockRate, computeMode, deviceOverlap, kernelExecTimeoutEnabled"
    "maxTexture1DLinear, singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch"
  )
  cuda_quirks_answer(
    ${case}
    DERIVE_HEADER
      driver_types.h
      "(hostNumaMultinodeIpcSupported[^}]*int +reserved.[0-9]+)(.)"
      "\\1 - 8\\2, ${fields}"
  )
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${toolkit_dir}")
  file(GLOB headers RELATIVE "${toolkit_dir}" "${literal}/*.h")
  string(
    JOIN "|"
    leading
    "builtin_types|channel_descriptor|cublas.*|cufft.*|cusolver.*|nvblas|driver_functions"
    "cuda_(runtime|runtime_api|.*_interop|profiler_api|[bf][fp][0-9]+)|(surface|texture)_types"
    "vector_functions|nvjpeg"
  )
  list(FILTER headers INCLUDE REGEX "^(${leading})\\.h$")
  foreach(header IN LISTS headers)
    # The types lead to no function, and nvcc's stubs read them again before preprocessed code.
    set(hide "#include <cuda_quirks_old/fields_before.h>")
    if(header MATCHES "_types[.]h$")
      set(hide "")
    endif()
    string(
      JOIN "\n"
      text
      "#pragma GCC system_header"
      "#include <driver_types.h>"
      "${hide}"
      "#include_next <${header}>"
      "#ifdef __CUDA_RUNTIME_API_H__"
      "#include <cuda_quirks_old/fields.h>"
      "#endif\n"
    )
    cuda_quirks_answer(${case} WRITE_HEADER ${header} "${text}")
  endforeach()
  cuda_quirks_answer(
    ${case}
    INCLUDE_FIRST overlay
    FOR C CXX CUDA
    SAYS "cudaDeviceProp has its old fields, which only code that is built here fills"
  )
endfunction()
