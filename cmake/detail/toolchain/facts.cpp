// Only preprocessed. measure.cmake reads the line below, where an undefined macro keeps its name.
#include <cstddef>

#if defined(__x86_64__) || defined(_M_X64)
#define CUDA_QUIRKS_X86 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define CUDA_QUIRKS_ARM 1
#endif

// MSVC keeps __cplusplus at 199711 unless it is told otherwise.
#ifdef _MSVC_LANG
#define CUDA_QUIRKS_DIALECT _MSVC_LANG
#else
#define CUDA_QUIRKS_DIALECT __cplusplus
#endif

#define CUDA_QUIRKS_QUOTE(...) #__VA_ARGS__
#define CUDA_QUIRKS_EXPAND(...) CUDA_QUIRKS_QUOTE(__VA_ARGS__)

// clang-format off
extern const char *const cuda_quirks_facts = CUDA_QUIRKS_EXPAND(
    nvcc=(__CUDACC_VER_MAJOR__,__CUDACC_VER_MINOR__,__CUDACC_VER_BUILD__)
    gcc=(__GNUC__,__GNUC_MINOR__,__GNUC_PATCHLEVEL__)
    clang=(__clang_major__,__clang_minor__,__clang_patchlevel__)
    msvc=(_MSC_VER) glibc=(__GLIBC__,__GLIBC_MINOR__)
    libstdcxx=(_GLIBCXX_RELEASE) libcxx=(_LIBCPP_VERSION)
    x86=(CUDA_QUIRKS_X86) arm=(CUDA_QUIRKS_ARM) power=(__powerpc64__)
    long_size=(__SIZEOF_LONG__) cplusplus=(CUDA_QUIRKS_DIALECT));
// clang-format on
