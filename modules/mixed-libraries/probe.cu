__global__ void kernel() {}
int main() {
  cudaDeviceProp properties;
  kernel<<<1, 1>>>();
  return cudaGetDeviceProperties(&properties, 0);
}
