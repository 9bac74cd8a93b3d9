// Leaves the toolkit's operators where CUDA 12.1 had them: in device code, on GPUs that have the
// instructions. The macros are the toolkit's own switches.
#pragma once
#pragma GCC system_header

#if !defined(__CUDACC__) || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 530)
#define __CUDA_NO_HALF_OPERATORS__ 1
#define __CUDA_NO_HALF2_OPERATORS__ 1
#endif
#if !defined(__CUDACC__) || (defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800)
#define __CUDA_NO_BFLOAT16_OPERATORS__ 1
#define __CUDA_NO_BFLOAT162_OPERATORS__ 1
#endif
#ifndef __CUDACC__
#define __CUDA_FP16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__ 1
#define __CUDA_BF16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__ 1
#endif
