// libcu++ comes first: it changes how GCC's _Float16 headers are read.
#if defined(WITH_LIBCUDACXX) && __has_include(<cuda/std/type_traits>)
#if __CUDACC_VER_MAJOR__ < 13 || __cplusplus >= 201703L
#include <cuda/std/type_traits>
#endif
#endif

#include <x86intrin.h>

float first(float value) { return _mm_cvtss_f32(_mm_set1_ps(value)); }
