#include <math.h>

__global__ void kernel(float *values) { values[0] = sinf(values[1]); }
