// Prints each argument as Windows gave it, in hexadecimal where it is not ASCII, and the GPUs.
#include <cstdio>
#include <cstdlib>

int wmain(int count, wchar_t **words) {
  for (int index = 1; index < count; ++index) {
    std::putchar('<');
    for (const wchar_t *next = words[index]; *next != 0; ++next) {
      std::printf(*next < 128 ? "%c" : "#%x", static_cast<int>(*next));
    }
    std::putchar('>');
  }
  const char *visible = std::getenv("CUDA_VISIBLE_DEVICES");
  std::printf(" on %s\n", visible != nullptr ? visible : "all");
  return 0;
}
