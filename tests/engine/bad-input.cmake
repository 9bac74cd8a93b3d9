set(load "find_package(CudaQuirks REQUIRED)")
write_project(NONE "${load}")
configure(
  id -DCUDA_QUIRKS_DISABLE=glibc
  FAILS "CUDA_QUIRKS_DISABLE names 'glibc'.*Valid ids: .*glibc-math"
)
configure(probe -DCUDA_QUIRKS_PROBE=some FAILS "is 'some'. Valid values: AUTO, ALL, NONE")
configure(
  chain QUIRKS -DCUDA_QUIRKS_CHAINLOAD_TOOLCHAIN=nowhere.cmake
  FAILS "'nowhere.cmake', which is not a file"
)
set(ENV{CUDA_QUIRKS_STRICT} perhaps)
configure(strict FAILS "is 'perhaps'. Valid values: ON, OFF")
unset(ENV{CUDA_QUIRKS_STRICT})

set(
  calls
  "apply()"
  "apply(nothing)"
  "apply(code QUIRK long-width)"
  "apply(code QUIRKS short-width)"
  "apply(CudaQuirks::headers)"
  "status(long-width)"
  "type_name(long out)"
  "prepare(NOW)"
  "check_gpu(out NEEDED)"
  "check_gpu(out)"
  "add_gpu_test(NAME t)"
  "add_gpu_test(NAME t PERCENT 101 COMMAND c)"
  "forward_args()"
)
set(
  errors
  "no target"
  "neither a target"
  "'QUIRK' is neither"
  "Valid ids"
  "imported or custom"
  "<id> <out-var>"
  "int8, int16"
  "no arguments"
  "REQUIRED"
  "CUDA is not enabled"
  "needs NAME, COMMAND"
  "from 1 to 100"
  "one <out-var>"
)
foreach(call error IN ZIP_LISTS calls errors)
  write_project(NONE "${load}\nadd_library(code INTERFACE)\ncuda_quirks_${call}")
  configure(call FAILS "${error}")
endforeach()
