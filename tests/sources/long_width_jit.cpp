// Has NVRTC compile a kernel that fills 64-bit integers, and prints its PTX. The element is the
// argument, or else the spelling of CudaQuirks.
#include <nvrtc.h>

#include <cstdint>
#include <cstdio>
#include <cuda_quirks/type_name.hpp>
#include <string>

int main(int count, char **words) {
  const std::string element = count > 1 ? words[1] : cuda_quirks::type_name<std::int64_t>();
  const std::string source =
      "extern \"C\" __global__ void fill(" + element + " *values) { values[threadIdx.x] = 10; }";
  static char ptx[1 << 16];
  nvrtcProgram program = nullptr;
  return nvrtcCreateProgram(&program, source.c_str(), "fill.cu", 0, nullptr, nullptr) != 0 ||
         nvrtcCompileProgram(program, 0, nullptr) != 0 || nvrtcGetPTX(program, ptx) != 0 ||
         std::puts(ptx) < 0;
}
