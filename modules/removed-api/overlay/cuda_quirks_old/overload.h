// The means to give a function its old arguments as well as its new ones.
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
extern "C++" {
// An argument that takes a conversion of ours loses to any other function that fits the call.
template <class Value>
struct cuda_quirks_number {
  cuda_quirks_number(Value given) : value(given) {}
  operator Value() const { return value; }
  Value value;
};
}
#define CUDA_QUIRKS_NUMBER(type) cuda_quirks_number<type>
// A template, so that a project's own shim of the same signature wins and does not clash.
#define CUDA_QUIRKS_OLD(result, name) \
  template <class = void>             \
  static inline result name
#define CUDA_QUIRKS_GONE  \
  template <class = void> \
  static inline
#define CUDA_QUIRKS_OR_ZERO = 0
#else
#define CUDA_QUIRKS_NUMBER(type) type
#define CUDA_QUIRKS_GONE static __inline__
#define CUDA_QUIRKS_OR_ZERO
#define CUDA_QUIRKS_OLD(result, name) static __inline__ result cuda_quirks_old_##name
#define CUDA_QUIRKS_OLDER(result, name) static __inline__ result cuda_quirks_older_##name

// C has no overloads, so a macro picks the function: by the count of arguments, or by a type.
#define CUDA_QUIRKS_13TH(a, b, c, d, e, f, g, h, i, j, k, l, count, ...) count
#define CUDA_QUIRKS_COUNT(...) \
  CUDA_QUIRKS_13TH(__VA_ARGS__, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0)
#define CUDA_QUIRKS_IF(count, then, otherwise, ...) \
  __builtin_choose_expr(CUDA_QUIRKS_COUNT(__VA_ARGS__) == count, then, otherwise)
#define CUDA_QUIRKS_PICK(count, old, current, ...) \
  CUDA_QUIRKS_IF(count, cuda_quirks_old_##old, current, __VA_ARGS__)(__VA_ARGS__)
#define CUDA_QUIRKS_PICK_OF_THREE(fewer, count, old, current, ...)                                \
  CUDA_QUIRKS_IF(fewer, cuda_quirks_older_##old,                                                  \
                 CUDA_QUIRKS_IF(count, cuda_quirks_old_##old, current, __VA_ARGS__), __VA_ARGS__) \
  (__VA_ARGS__)
#define CUDA_QUIRKS_PICK_BY_LAST(type, old, current, a, b, c, ...)                              \
  __builtin_choose_expr(__builtin_types_compatible_p(__typeof__((__VA_ARGS__)), type), current, \
                        cuda_quirks_old_##old)(a, b, c, __VA_ARGS__)
#endif
