// Uses what recent releases of libstdc++ and glibc have added, as any C++ object may.
#include <condition_variable>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {
void shorten(std::string &text) noexcept {
  try {
    text.replace(0, 1, text.c_str() + 1);
  } catch (int) {
    std::abort();
  }
}
}  // namespace

int main(int count, char **words) {
  std::vector<std::string> texts(words, words + count);
  shorten(texts[0]);
  std::mutex mutex;
  std::condition_variable never;
  std::unique_lock<std::mutex> lock(mutex);
  never.wait(lock, [count] { return count > 0; });
  std::cout << std::strtol(texts[0].c_str(), nullptr, 10);
}
