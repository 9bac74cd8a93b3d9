// Empty for CUDA sources: some code includes it on every 64-bit Arm, and tests __ARM_NEON only
// later.
#pragma GCC system_header
#ifndef __CUDACC__
#include_next <arm_neon.h>
#endif
