__global__ void kernel(float *values) { values[0] = 1; }
