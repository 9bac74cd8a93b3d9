// glibc leaves its vector types out for a compiler before GCC 9 or clang 8, so nvcc passes for one.
// The attributes that let the host compiler vectorise under -ffast-math need only GCC 6, and stay.
#pragma GCC system_header
#if defined(__CUDACC__) && defined(__aarch64__)
#pragma push_macro("__GNUC_PREREQ")
#pragma push_macro("__glibc_clang_prereq")
#undef __GNUC_PREREQ
#undef __glibc_clang_prereq
#define __GNUC_PREREQ(major, minor) ((major) < 9 && (major) <= __GNUC__)
#define __glibc_clang_prereq(major, minor) 0
#include_next <bits/math-vector.h>
#pragma pop_macro("__glibc_clang_prereq")
#pragma pop_macro("__GNUC_PREREQ")
#else
#include_next <bits/math-vector.h>
#endif
