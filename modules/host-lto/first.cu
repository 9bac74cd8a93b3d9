__global__ void first(float *values) { values[0] = 1; }
