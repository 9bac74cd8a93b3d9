// Strings, lists of them, and regular expressions.
#pragma once

#include <regex.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace cuda_quirks {

using Words = std::vector<std::string>;

const std::size_t nowhere = std::string::npos;

inline bool starts_with(const std::string &text, const std::string &start) {
  return text.compare(0, start.size(), start) == 0;
}

inline bool ends_with(const std::string &text, const std::string &end) {
  return text.size() >= end.size() && text.compare(text.size() - end.size(), end.size(), end) == 0;
}

inline bool contains(const std::string &text, const std::string &part) {
  return text.find(part) != nowhere;
}

inline bool has(const Words &words, const std::string &word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

inline void append(Words &words, const Words &more) {
  words.insert(words.end(), more.begin(), more.end());
}

inline void add_once(Words &words, const std::string &word) {
  if (!has(words, word)) words.push_back(word);
}

inline Words split(const std::string &text, char separator) {
  Words parts;
  std::size_t start = 0;
  for (std::size_t end; (end = text.find(separator, start)) != nowhere; start = end + 1) {
    parts.push_back(text.substr(start, end - start));
  }
  parts.push_back(text.substr(start));
  return parts;
}

// As split, without the empty parts.
inline Words pieces(const std::string &text, char separator) {
  Words parts = split(text, separator);
  parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
  return parts;
}

inline std::string join(const Words &words, const std::string &separator) {
  std::string text;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (at > 0) text += separator;
    text += words[at];
  }
  return text;
}

inline std::string replaced(const std::string &text, const std::string &from,
                            const std::string &to) {
  std::string result;
  std::size_t done = 0;
  for (std::size_t at; !from.empty() && (at = text.find(from, done)) != nowhere;) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done, nowhere);
}

// Replaces the folder `from` by `to` wherever the text names it or something below it.
inline std::string move_folder(const std::string &text, const std::string &from,
                               const std::string &to) {
  std::string moved;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != nowhere; at = text.find(from, at + 1)) {
    const std::size_t end = at + from.size();
    if (at >= done && (end == text.size() || contains("/,: \"'\n", text.substr(end, 1)))) {
      moved.append(text, done, at - done).append(to);
      done = end;
    }
  }
  return moved.append(text, done, nowhere);
}

// A name for a file that stands for the text: 64 bits of FNV-1a.
inline std::string name_for(const std::string &text) {
  std::uint64_t hash = 14695981039346656037U;
  for (const char *at = text.data(), *end = at + text.size(); at != end; ++at) {
    hash = (hash ^ static_cast<unsigned char>(*at)) * 1099511628211U;
  }
  return std::to_string(hash);
}

// A POSIX extended regex; std::regex crashes on a long line. One that is malformed matches all.
class Pattern {
 public:
  explicit Pattern(const std::string &regex)
      : sound_(regcomp(&regex_, regex.c_str(), REG_EXTENDED | REG_NOSUB) == 0) {}
  Pattern(const Pattern &) = delete;
  Pattern &operator=(const Pattern &) = delete;
  ~Pattern() {
    if (sound_) regfree(&regex_);
  }

  bool found_in(const std::string &text) const {
    return !sound_ || regexec(&regex_, text.c_str(), 0, nullptr, 0) == 0;
  }

 private:
  regex_t regex_;
  bool sound_;
};

}  // namespace cuda_quirks
