// Thrust and CUB as CUDA 11.8 had them. It prints what each removed name gives on the GPU.
#include <thrust/device_vector.h>
#include <thrust/functional.h>
#include <thrust/limits.h>
#include <thrust/type_traits/remove_cvref.h>
#include <thrust/type_traits/void_t.h>

#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_select.cuh>
#include <cub/iterator/constant_input_iterator.cuh>
#include <cub/iterator/counting_input_iterator.cuh>
#include <cub/iterator/discard_output_iterator.cuh>
#include <cub/iterator/transform_input_iterator.cuh>
#include <cub/thread/thread_sort.cuh>

struct Odd : thrust::unary_function<int, bool> {
  __host__ __device__ result_type operator()(argument_type value) const { return value % 2; }
};
struct Below : thrust::binary_function<int, int, bool> {
  __host__ __device__ bool operator()(int left, int right) const { return left < right; }
};
struct Square {
  __host__ __device__ int operator()(int value) const { return value * value; }
};

static_assert(cub::Equals<cub::If<true, int, char>::Type, cub::EnableIf<true, int>::Type>::VALUE,
              "");
static_assert(cub::IsPointer<cub::RemoveQualifiers<int *const>::Type>::VALUE, "");
static_assert(cub::IsVolatile<volatile int>::VALUE && cub::Int2Type<3>::VALUE == 3, "");
static_assert(cub::Equals<thrust::remove_cvref_t<const int &>, int>::VALUE, "");
static_assert(cub::Equals<thrust::void_t<int>, void>::VALUE, "");

__global__ void collect() {
  using Reduce = cub::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage storage;
  int first = 3, second = 8;
  const int most = Reduce(storage).Reduce((int)threadIdx.x * 7 % 50, cub::Max());
  cub::CTA_SYNC();
  const int all = cub::CTA_SYNC_AND(threadIdx.x < 9), any = cub::CTA_SYNC_OR(threadIdx.x == 9);
  const int votes = cub::WARP_BALLOT(threadIdx.x % 3 == 0, ~0u);
  const int warp = cub::WARP_ALL(threadIdx.x < 9, ~0u) * 10 + cub::WARP_ANY(threadIdx.x == 9, ~0u);
  cub::WARP_SYNC(~0u);
  cub::Swap(first, second);
  if (threadIdx.x == 0)
    printf("most %d votes %d %d %x %d swapped %d\n", most, all, any, votes, warp, first);
  cub::CTA_SYNC();
  if (threadIdx.x == 37) {
    printf("lane %u %x %x %x %x %d\n", cub::LaneId(), cub::LaneMaskLt(), cub::LaneMaskLe(),
           cub::LaneMaskGt(), cub::LaneMaskGe(), cub::WarpId() < 64);
  }
}

int main() {
  std::printf("%d %d %d %d %d %d %d\n", cub::Sum()(7, 2), cub::Difference()(7, 2),
              cub::Division()(7, 2), cub::Min()(7, 2), cub::Equality()(7, 2),
              cub::Inequality()(7, 2), cub::DivideAndRoundUp(7, 2));
  std::printf("%d %d %d %d %d %d\n", CUB_MAX(7, 2), CUB_MIN(7, 2), CUB_QUOTIENT_FLOOR(7, 2),
              CUB_QUOTIENT_CEILING(7, 2), CUB_ROUND_DOWN_NEAREST(7, 2), CUB_ROUND_UP_NEAREST(7, 2));
  std::printf("%d %d %d\n", thrust::not1(Odd())(3), thrust::not2(Below())(3, 2),
              thrust::numeric_limits<short>::max());
  int devices = 0;
  if (cudaGetDeviceCount(&devices) != cudaSuccess || devices == 0) return 0;
  collect<<<1, 64>>>();
  cudaDeviceSynchronize();

  thrust::device_vector<int> results(3);
  thrust::device_vector<char> scratch(1 << 20);
  int *out = results.data().get();
  size_t bytes = scratch.size();
  cub::CountingInputIterator<int> counter(5);
  cub::TransformInputIterator<int, Square, decltype(counter)> squares(counter, Square());
  cub::DeviceReduce::Reduce(scratch.data().get(), bytes, squares + 2, out, 100, cub::Sum(), 0);
  cub::DeviceReduce::Sum(scratch.data().get(), bytes, cub::ConstantInputIterator<int>(3), out + 1,
                         100);
  cub::DeviceSelect::If(scratch.data().get(), bytes, counter, cub::DiscardOutputIterator<>(),
                        out + 2, 101, Odd());
  for (int result : results) std::printf("%d ", result);

  // thrust::identity converts to its type.
  thrust::device_vector<float> fractions(3, 2.75f);
  thrust::transform(fractions.begin(), fractions.end(), fractions.begin(), thrust::identity<int>());
  std::printf("%g\n", static_cast<float>(fractions[1]));
}
