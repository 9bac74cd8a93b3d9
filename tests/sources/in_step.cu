// Right only while the threads of a warp run in step. They leave a loop at different times, and
// then read each other's results with no barrier.
#include <cstdio>

constexpr int lanes = 32;

__device__ void fold(volatile int *partial, int lane) {
  for (int half = lanes / 2; half > 0; half /= 2) {
    if (lane < half) partial[lane] += partial[lane + half];
  }
}

__global__ void count(const volatile int *rounds, int *total) {
  __shared__ volatile int partial[lanes];
  const int lane = threadIdx.x;
  partial[lane] = 0;
  __syncthreads();
  int done = 0;
  while (done < rounds[lane]) ++done;
  partial[lane] = done;
  fold(partial, lane);
  if (lane == 0) *total = partial[0];
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
  // The forms without _sync exist only where warps are in step.
  total[1] = __any(lane == 3);
#endif
}

int main() {
  int *shared = nullptr;
  if (cudaMallocManaged(&shared, (lanes + 2) * sizeof(int)) != cudaSuccess) return 2;
  int expected = 0;
  for (int lane = 0; lane < lanes; ++lane) expected += shared[lane] = lane % 2 ? 4000 + lane : 2;
  count<<<1, lanes>>>(shared, shared + lanes);
  const cudaError_t status = cudaDeviceSynchronize();
  std::printf("%d of %d, %s\n", shared[lanes], expected, cudaGetErrorString(status));
  return shared[lanes] == expected ? 0 : 1;
}
