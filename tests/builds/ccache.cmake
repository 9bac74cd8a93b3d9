# Under a ccache that the build calls by its path, in front of us, a second build is a hit, and one
# with other rules is not.
use_on_path(cuda-12.4)
need_program(ccache ccache)
set(ENV{CCACHE_DIR} "${work}/ccache")
copy_sources("${work}" kernel.cu)
set(
  compile
  "${ccache}"
  nvcc
  -arch=sm_35
  -c
  kernel.cu
  -o
  kernel.o
)
foreach(round IN ITEMS 50 50 86)
  if(round EQUAL 86)
    set(ENV{CUDA_QUIRKS_ARCHITECTURES} 86)
  endif()
  repaired(env ${compile})
  file(STRINGS "${work}/kernel.o" marks REGEX "sm_[0-9]")
  expect_match("${marks}" "sm_${round}")
  file(REMOVE "${work}/kernel.o")
endforeach()
run("${ccache}" --print-stats PRINTS "(direct|preprocessed)_cache_hit 1" "cache_miss 2")
