// Profiling is off, so its calls are compiled away.
#define nvtxRangePop()
#include <cub/device/device_reduce.cuh>
