# variants: gcc g++ clang nvcc
# tier2: all
# Generated programs use a sample of NPP's names, and in C++ assert the type of every one. What they
# print, the widths written and what reaches a fake library are the same as with the old headers.
include("${root}/tests/harness/legacy.cmake")
use_on_path(libraries-13.0)
need(cuda-11.8 headers-12.9)
string(LENGTH "${variant}" seed)
expect_old_meaning(npp ${seed} "${tools}/cuda-11.8/include" ${variant})
expect_old_meaning(npp 1${seed} "${tools}/headers-12.9/include" ${variant})
