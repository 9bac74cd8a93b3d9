// clang reads this header only to get in ahead of its declarations. A real one, if any, still wins.
#if __has_include_next(<curand_mtgp32_kernel.h>)
#include_next <curand_mtgp32_kernel.h>
#endif
