// The means to give a function its old arguments as well as its new ones.
#pragma once
#pragma GCC system_header
// Defines CUDA_QUIRKS_WRITTEN_FOR, the toolkit whose meaning a name has where the toolkits differ,
// and CUDA_QUIRKS_HAS_SHIMS, whether the source defines a removed function itself.
#include <cuda_quirks_old_source.h>

#define CUDA_QUIRKS_STRING(name) #name
#define CUDA_QUIRKS_SYMBOL(name) __asm__(CUDA_QUIRKS_STRING(name))

#ifdef __cplusplus
// A template, so that a project's own shim of the same signature wins and does not clash.
#define CUDA_QUIRKS_YIELDING template <class = void>
#define CUDA_QUIRKS_OR_ZERO = 0
#else
#define CUDA_QUIRKS_YIELDING
#define CUDA_QUIRKS_OR_ZERO
#endif

// C has no overloads, so a macro picks the function: by the count of arguments, or by a type.
#define CUDA_QUIRKS_13TH(a, b, c, d, e, f, g, h, i, j, k, l, count, ...) count
#define CUDA_QUIRKS_COUNT(...) \
  CUDA_QUIRKS_13TH(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define CUDA_QUIRKS_IF_SAME(one, other, yes, no) CUDA_QUIRKS_IF_SAME_NUMBER(one, other, yes, no)
#define CUDA_QUIRKS_IF_SAME_NUMBER(one, other, yes, no) \
  CUDA_QUIRKS_IF_COMMA(CUDA_QUIRKS_##one##_IS_##other, yes, no)
#define CUDA_QUIRKS_IF_COMMA(flag, yes, no) CUDA_QUIRKS_THIRD(flag, yes, no, )
#define CUDA_QUIRKS_THIRD(first, second, third, ...) third
#define CUDA_QUIRKS_3_IS_3 ,
#define CUDA_QUIRKS_4_IS_4 ,
#define CUDA_QUIRKS_5_IS_5 ,
#define CUDA_QUIRKS_6_IS_6 ,
#define CUDA_QUIRKS_9_IS_9 ,
#define CUDA_QUIRKS_NAME(count, old, current, ...) \
  CUDA_QUIRKS_IF_SAME(count, CUDA_QUIRKS_COUNT(__VA_ARGS__), old, current)
#define CUDA_QUIRKS_CALL(function, ...) function(__VA_ARGS__)
#define CUDA_QUIRKS_PICK(count, old, current, ...) \
  CUDA_QUIRKS_CALL(CUDA_QUIRKS_NAME(count, old, current, __VA_ARGS__), __VA_ARGS__)
#define CUDA_QUIRKS_PICK_OF_THREE(fewer, older, count, old, current, ...) \
  CUDA_QUIRKS_PICK(fewer, older, CUDA_QUIRKS_NAME(count, old, current, __VA_ARGS__), __VA_ARGS__)
#define CUDA_QUIRKS_PICK_BY_LAST(type, old, current, a, b, c, ...)                              \
  __builtin_choose_expr(__builtin_types_compatible_p(__typeof__((__VA_ARGS__)), type), current, \
                        old)(a, b, c, __VA_ARGS__)
