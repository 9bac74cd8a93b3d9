# variants: cuda-13.0 cuda-13.0+more cuda-12.4 cuda-13.5
# tier2: cuda-13.0+more cuda-12.4 cuda-13.5
# Generated programs use each name as a string, an address and in calls with varied arguments. What
# they print, and what reaches a fake library, is the same as with the old toolkit's headers.
include("${root}/tests/harness/legacy.cmake")
string(REPLACE "+more" "" release "${variant}")
use_on_path(${release})
need(cuda-11.8 cuda-12.4)
set(old_11 "${tools}/cuda-11.8/include")
file(GLOB old_12 "${tools}/cuda-12.4/targets/*/include")
set(threads -DCUDA_API_PER_THREAD_DEFAULT_STREAM)
if(variant STREQUAL "cuda-13.0")
  expect_old_meaning(api 1 "${old_11}" gcc)
  expect_old_meaning(api 2 "${old_11}" clang++ ${threads})
  expect_old_meaning(api 3 "${old_12}" clang ${threads})
  expect_old_meaning(api 4 "${old_12}" g++)
  return()
endif()
set(olds "${old_11}")
if(variant MATCHES "13")
  need(headers-12.9)
  list(APPEND olds "${tools}/headers-12.9/include")
endif()
set(seed 10)
foreach(old IN LISTS olds)
  foreach(
    compiler
    IN
    ITEMS gcc g++ clang clang++ nvcc
  )
    foreach(option IN ITEMS -O0 ${threads})
      math(EXPR seed "${seed} + 1")
      expect_old_meaning(api ${seed} "${old}" ${compiler} ${option})
    endforeach()
  endforeach()
endforeach()
