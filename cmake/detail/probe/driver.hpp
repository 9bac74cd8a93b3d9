// Asks the CUDA driver what it has. The driver is loaded at run time, so no toolkit is needed.
#pragma once

#include <cstddef>
#include <sstream>
#include <string>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace gpu_tool {

class Driver {
 public:
#ifdef _WIN32
  Driver() : library_(LoadLibraryA("nvcuda.dll")) {}
#else
  Driver() : library_(dlopen("libcuda.so.1", RTLD_NOW)) {}
#endif

  bool loaded() const { return library_ != nullptr; }

  // Returns the function's CUresult, or -1 if the library lacks it.
  template <class... Arguments>
  int call(const char *name, Arguments... arguments) const {
#ifdef _WIN32
    void *symbol = reinterpret_cast<void *>(GetProcAddress(static_cast<HMODULE>(library_), name));
#else
    void *symbol = dlsym(library_, name);
#endif
    return symbol != nullptr ? reinterpret_cast<int (*)(Arguments...)>(symbol)(arguments...) : -1;
  }

 private:
  void *library_;
};

inline std::string failure(int status, const char *function) {
  const int stub_library = 34, old_driver = 35, no_device = 100, no_forward_compatibility = 804;
  if (status == stub_library || status == -1) {
    return "state no-driver\nreason the libcuda found is the toolkit's stub, not a driver\n";
  }
  if (status == no_device) return "state no-device\nreason the driver sees no GPU\n";
  const int mismatch = 803;
  if (status == mismatch) {
    return "state error\nreason CUDA error 803: libcuda and the kernel module are of different "
           "driver releases\n";
  }
  const bool old = status == old_driver || status == no_forward_compatibility;
  std::ostringstream text;
  text << "state " << (old ? "driver-too-old" : "error") << "\nreason " << function
       << " failed with CUDA error " << status << "\n";
  return text.str();
}

// Lines of "driver <version>", "device <major> <minor> <bytes> <name>", "state" and "reason".
inline std::string describe_driver() {
  const int capability_major = 75, capability_minor = 76;
  const Driver driver;
  if (!driver.loaded()) return "state no-driver\nreason no NVIDIA driver library was found\n";

  std::ostringstream text;
  int version = 0, count = 0;
  if (driver.call("cuDriverGetVersion", &version) == 0) text << "driver " << version << "\n";
  if (int status = driver.call("cuInit", 0U)) return text.str() + failure(status, "cuInit");
  if (int status = driver.call("cuDeviceGetCount", &count)) {
    return text.str() + failure(status, "cuDeviceGetCount");
  }
  for (int index = 0; index < count; ++index) {
    int device = 0, major = 0, minor = 0;
    std::size_t bytes = 0;
    char name[256] = "";
    if (int status = driver.call("cuDeviceGet", &device, index)) {
      return text.str() + failure(status, "cuDeviceGet");
    }
    driver.call("cuDeviceGetName", &name[0], static_cast<int>(sizeof name) - 1, device);
    driver.call("cuDeviceGetAttribute", &major, capability_major, device);
    driver.call("cuDeviceGetAttribute", &minor, capability_minor, device);
    driver.call("cuDeviceTotalMem_v2", &bytes, device);
    text << "device " << major << ' ' << minor << ' ' << bytes << ' ' << name << "\n";
  }
  return text.str() + (count > 0 ? "state ok\n" : failure(100, ""));
}

}  // namespace gpu_tool
