// Files and processes, for the programs that stand in front of a compiler. C++11 and POSIX.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

namespace cuda_quirks {

using Words = std::vector<std::string>;

inline bool starts_with(const std::string &text, const std::string &start) {
  return text.compare(0, start.size(), start) == 0;
}

inline bool ends_with(const std::string &text, const std::string &end) {
  return text.size() >= end.size() && text.compare(text.size() - end.size(), end.size(), end) == 0;
}

// Appends what is left of the file to the text.
inline bool read_rest(std::FILE *file, std::string &text) {
  char block[65536];
  while (const std::size_t size = std::fread(block, 1, sizeof block, file))
    text.append(block, size);
  return std::ferror(file) == 0;
}

inline bool read_file(const std::string &path, std::string &text) {
  text.clear();
  std::FILE *file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return false;
  const bool read = read_rest(file, text);
  return std::fclose(file) == 0 && read;
}

// Replaces the file in one step, so that no reader sees half of it.
inline bool write_file(const std::string &path, const std::string &text) {
  const std::string staged = path + "." + std::to_string(getpid());
  std::FILE *file = std::fopen(staged.c_str(), "wb");
  if (file == nullptr) return false;
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && written && std::rename(staged.c_str(), path.c_str()) == 0) {
    return true;
  }
  std::remove(staged.c_str());
  return false;
}

// Becomes the command, or ends as a shell would if it cannot be started.
[[noreturn]] inline void become(const Words &command) {
  std::vector<char *> arguments;
  for (const std::string &word : command) arguments.push_back(const_cast<char *>(word.c_str()));
  arguments.push_back(nullptr);
  execvp(arguments[0], arguments.data());
  const int error = errno;
  std::fprintf(stderr, "CudaQuirks: cannot run %s: %s\n", arguments[0], std::strerror(error));
  _exit(error == ENOENT ? 127 : 126);
}

}  // namespace cuda_quirks
