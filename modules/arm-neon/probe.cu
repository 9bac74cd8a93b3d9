#include <arm_neon.h>

#ifdef __ARM_NEON
float twice(float value) { return vget_lane_f32(vmul_n_f32(vdup_n_f32(value), 2), 0); }
#else
float twice(float value) { return 2 * value; }
#endif
