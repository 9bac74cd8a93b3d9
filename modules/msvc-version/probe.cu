__global__ void kernel(int *value) { *value = 1; }
void launch(int *value) { kernel<<<1, 1>>>(value); }
