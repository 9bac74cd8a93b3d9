#include <cuda_runtime_api.h>

int release(const textureReference *reference) { return cudaUnbindTexture(reference); }
