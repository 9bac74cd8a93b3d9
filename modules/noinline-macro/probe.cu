// Both meanings of __noinline__ in one file, after the standard headers that use the attribute.
#ifndef ONLY_THE_LIBRARY
__attribute__((__noinline__)) int on_host() { return 1; }
#elif __cplusplus >= 202002L && __has_include(<format>)
#include <format>
#endif

#include <memory>
#include <string>

__device__ __noinline__ int on_device() { return 2; }
__global__ void kernel(int *out) { *out = on_device(); }
