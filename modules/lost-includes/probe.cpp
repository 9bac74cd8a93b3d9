#include <thrust/device_ptr.h>

using thrust::sort;
