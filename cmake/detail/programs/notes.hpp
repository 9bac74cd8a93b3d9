// What CMake writes for the shim: lines of a word and its values, each value in hexadecimal.
#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <cstdlib>

#include "system.hpp"

namespace cuda_quirks {

inline Words split(const std::string &text, char separator) {
  Words parts(1);
  for (const char letter : text) {
    if (letter == separator) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

inline std::string join(const Words &words, char separator) {
  std::string text;
  for (const std::string &word : words) text += word + separator;
  if (!text.empty()) text.pop_back();
  return text;
}

inline std::string variable(const std::string &name) {
  const char *value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

inline bool exists(const std::string &path) { return access(path.c_str(), F_OK) == 0; }

// When the file or folder last changed, as CMake's file(TIMESTAMP) gives it; nothing if it is gone.
inline std::string time_of(const std::string &path) {
  struct stat status = {};
  return stat(path.c_str(), &status) == 0 ? std::to_string(status.st_mtime) : "";
}

// A name for a file that stands for the text: 64 bits of FNV-1a.
inline std::string name_for(const std::string &text) {
  std::uint64_t hash = 14695981039346656037U;
  for (const char letter : text)
    hash = (hash ^ static_cast<unsigned char>(letter)) * 1099511628211U;
  return std::to_string(hash);
}

class Notes {
 public:
  bool read(const std::string &path) {
    std::string text;
    lines_.clear();
    if (!read_file(path, text)) return false;
    for (const std::string &line : split(text, '\n')) {
      Words fields = split(line, ' ');
      for (std::size_t index = 1; index < fields.size(); ++index) decode(fields[index]);
      lines_.push_back(fields);
    }
    return true;
  }

  // The values of each line that starts with the word.
  std::vector<Words> all(const std::string &word) const {
    std::vector<Words> found;
    for (const Words &line : lines_) {
      if (line[0] == word) found.emplace_back(line.begin() + 1, line.end());
    }
    return found;
  }

  Words values(const std::string &word) const {
    Words found;
    for (const Words &line : all(word)) found.insert(found.end(), line.begin(), line.end());
    return found;
  }

  std::string value(const std::string &word) const { return join(values(word), ' '); }
  bool has(const std::string &word) const { return !all(word).empty(); }

 private:
  static void decode(std::string &field) {
    const auto digit = [](char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; };
    for (std::size_t index = 0; index + 1 < field.size(); index += 2) {
      field[index / 2] = static_cast<char>(digit(field[index]) * 16 + digit(field[index + 1]));
    }
    field.resize(field.size() / 2);
  }

  std::vector<Words> lines_;
};

}  // namespace cuda_quirks
