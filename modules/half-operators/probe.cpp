#include <cuda_fp16.h>

bool scaled(__half weight) { return weight != 1.0; }
