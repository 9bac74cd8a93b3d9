#include <thrust/complex.h>
#include <thrust/device_ptr.h>

#include <functional>
#include <map>
#include <memory>
#include <random>
#include <string>

// After Thrust, as in code that adds a fast host path to a CUDA file.
#if defined(__x86_64__)
#include <immintrin.h>
static double add(double a, double b) {
  return _mm_cvtsd_f64(_mm_add_sd(_mm_set_sd(a), _mm_set_sd(b)));
}
#elif defined(__ARM_NEON)
#include <arm_neon.h>
static double add(double a, double b) {
  return vget_lane_f64(vadd_f64(vdup_n_f64(a), vdup_n_f64(b)), 0);
}
#else
static double add(double a, double b) { return a + b; }
#endif

__global__ void rotate(thrust::device_ptr<thrust::complex<double>> values, double turns) {
  values.get()[threadIdx.x] *= thrust::complex<double>(cospi(2 * turns), sinpi(2 * turns));
}

double five(const std::string &how) {
  const auto ways = std::make_shared<std::map<std::string, std::function<double()>>>();
  (*ways)["thrust"] = [] { return thrust::abs(thrust::complex<double>(3, 4)); };
  (*ways)["simd"] = [] { return add(4, sinpi(0.5)); };
  (*ways)["random"] = [] {
    std::mt19937_64 engine;
    return double(std::uniform_int_distribution<int>(5, 5)(engine));
  };
  return ways->at(how)();
}
