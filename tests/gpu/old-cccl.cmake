# Generated programs print on a GPU what they printed with the old Thrust and CUB, whose programs
# tools/gpu-bundle built.
need_gpu()
include("${root}/tests/harness/cccl_programs.cmake")
file(GLOB sources "${root}/build-gpu-bundle/cccl/*.cu")
if(NOT sources)
  message(FATAL_ERROR "SKIPPED: this needs the folder that tools/gpu-bundle makes")
endif()
foreach(source IN LISTS sources)
  repaired(nvcc ${cccl_options} "${source}" -o new)
  string(REGEX REPLACE "[.]cu$" "" old "${source}")
  expect_same_lines("${old}" ./new)
endforeach()
