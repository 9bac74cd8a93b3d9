__global__ void second(float *values) { values[0] = 2; }
