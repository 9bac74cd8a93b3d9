// A fake libcuda, and as much of a fake libcudart as the GPU check calls. FAKE_DRIVER is one of:
// a number of devices, "hang", "broken", "mismatch", "old", "wrong" or "hang-kernel".
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

static std::string mode() {
  const char *value = std::getenv("FAKE_DRIVER");
  return value != nullptr ? value : "0";
}

static int count() {
  const int installed = mode().size() == 1 ? mode()[0] - '0' : 1;
  const char *visible = std::getenv("CUDA_VISIBLE_DEVICES");
  if (visible == nullptr) return installed;
  const std::string list = visible;
  return list.empty() ? 0 : 1 + static_cast<int>(std::count(list.begin(), list.end(), ','));
}

extern "C" {

int cuInit(unsigned) {
  if (mode() == "hang") pause();
  if (mode() == "mismatch") return 803;
  return mode() == "broken" ? 999 : count() == 0 ? 100 : 0;
}
int cuDriverGetVersion(int *version) { return *version = mode() == "old" ? 11040 : 13000, 0; }
int cuDeviceGetCount(int *number) { return *number = count(), 0; }
int cuDeviceGet(int *device, int index) { return *device = index, 0; }
int cuDeviceGetName(char *name, int size, int device) {
  return std::snprintf(name, size, "Fake \"GPU\" [%d", device), 0;
}
int cuDeviceGetAttribute(int *value, int attribute, int device) {
  return *value = attribute == 75 ? 8 : device == 0 ? 0 : 6, 0;
}
int cuDeviceTotalMem_v2(std::size_t *bytes, int) { return *bytes = std::size_t(8) << 30, 0; }

int cudaGetDeviceCount(int *number) {
  if (mode() == "hang-kernel") pause();
  return *number = count(), mode() == "old" ? 35 : 0;
}
int cudaSetDevice(int) { return 0; }
int cudaMalloc(void **memory, std::size_t size) { return *memory = std::calloc(1, size), 0; }
int cudaGetLastError() { return 0; }
int cudaMemcpy(void *to, const void *from, std::size_t size, int) {
  return std::memcpy(to, from, size), 0;
}
}
