// Preprocessed C++ as tokens, each with the line of the user's code that it stands for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <vector>

namespace garbling {

// The number of a token. One that is out of range, such as `none`, stands for an empty token.
using Index = std::uint32_t;
const Index none = 0xffffff00;

// The number of a file in the high half, and of a line in the low one.
using Place = std::uint64_t;
const Place last_line = 0xffffffff;

// Numbers the files, alike for every text.
class Files {
 public:
  Place start_of(const std::string &name) {
    const auto entry = numbers_.emplace(name, names_.size());
    if (entry.second) names_.push_back(name);
    return entry.first->second << 32;
  }
  const std::string &name_of(Place place) const { return names_[place >> 32]; }

 private:
  std::map<std::string, Place> numbers_;
  std::vector<std::string> names_;
};

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

inline bool is_letter(char letter) {
  const int lower = letter | 0x20;
  return (lower >= 'a' && lower <= 'z') || letter == '_' || letter == '$' || (letter & 0x80) != 0;
}

struct Token {
  std::uint32_t start, size;
};

struct Line {
  Index first;
  bool hidden;  // It lies under `#if 0`, where nvcc puts the bodies of device functions
  Place place;
};

// Reads any bytes in one pass. Comments and directives give no token.
// Every `>` is a token of its own, unless it is a part of `->`, `>=` or `<=>`.
class Lexer {
 public:
  Lexer(const std::string &text, Files &files)
      : text_(text.c_str()), size_(text.size()), files_(files), place_(files.start_of("") + 1) {}

  void read(std::vector<Token> &tokens, std::vector<Line> &lines) {
    bool fresh = true;
    while (at_ < size_) {
      const char letter = text_[at_];
      if (letter == '\n') {
        step();
        fresh = true;
      } else if (letter == ' ' || (letter >= '\t' && letter <= '\r')) {
        ++at_;
      } else if (letter == '#' && fresh) {
        directive();
      } else if (letter != '/' || !comment()) {
        fresh = false;
        const std::size_t start = at_;
        const Place place = place_;
        token();
        const bool hidden = hidden_ > 0;
        if (lines.empty() || lines.back().place != place || lines.back().hidden != hidden) {
          lines.push_back(Line{static_cast<Index>(tokens.size()), hidden, place});
        }
        tokens.push_back(
            Token{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(at_ - start)});
      }
    }
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < size_ ? text_[at_ + ahead] : '\0'; }

  void step() {
    if (at_ < size_ && text_[at_++] == '\n' && (place_ & last_line) != last_line) ++place_;
  }

  bool take(const char *word) {
    const std::size_t size = std::strlen(word);
    if (size > size_ - at_ || std::memcmp(text_ + at_, word, size) != 0) return false;
    at_ += size;
    return true;
  }

  void skip_past(const char *end) {
    while (at_ < size_ && !take(end)) step();
  }

  void skip_line() {
    while (at_ < size_ && text_[at_] != '\n') {
      if (text_[at_++] == '\\') step();
    }
  }

  void skip_blanks() {
    while (peek() == ' ' || peek() == '\t') ++at_;
  }

  bool comment() {
    if (take("//")) {
      skip_line();
    } else if (take("/*")) {
      skip_past("*/");
    } else {
      return false;
    }
    return true;
  }

  void directive() {
    ++at_;
    skip_blanks();
    if (take("if")) {
      skip_blanks();
      if (hidden_ > 0 || (take("0") && (peek() == '\n' || peek() == '\r'))) ++hidden_;
    } else if (take("line ") || is_digit(peek())) {
      marker();
      return;
    } else if (hidden_ > 0 && (take("endif") || (hidden_ == 1 && take("el")))) {
      --hidden_;
    }
    skip_line();
  }

  // # 12 "file" 3
  void marker() {
    skip_blanks();
    Place line = 0;
    for (; is_digit(peek()); ++at_) {
      line = std::min(line * 10 + static_cast<Place>(peek() - '0'), last_line);
    }
    skip_blanks();
    const Place file = take("\"") ? files_.start_of(file_name()) : place_ & ~last_line;
    skip_line();
    step();
    place_ = file | line;
  }

  // Compilers differ in which bytes they escape.
  std::string file_name() {
    std::string name;
    while (at_ < size_ && peek() != '"' && peek() != '\n') {
      if (take("\\") && is_digit(peek())) {
        int code = 0;
        for (int digits = 0; digits < 3 && is_digit(peek()); ++digits) {
          code = code * 8 + text_[at_++] - '0';
        }
        name += static_cast<char>(code);
      } else if (at_ < size_) {
        name += text_[at_++];
      }
    }
    return name;
  }

  void token() {
    const char letter = text_[at_];
    if (is_letter(letter)) {
      word();
    } else if (is_digit(letter) || (letter == '.' && is_digit(peek(1)))) {
      number();
    } else if (letter == '"' || letter == '\'') {
      quoted();
    } else if (letter == '<') {
      if (!take("<=>") && !take("<=") && !take("<<")) ++at_;
    } else if (letter == '-') {
      if (!take("--") && !take("->")) ++at_;
    } else if (letter == '.') {
      if (!take("...")) ++at_;
    } else {
      const char next = peek(1);
      const bool equals = next == '=' && (letter == '>' || letter == '=' || letter == '!');
      at_ += equals || (letter == ':' && next == ':') ? 2U : 1U;
    }
  }

  void word() {
    const std::size_t start = at_;
    // The string's own terminator ends this at the latest.
    while (is_letter(text_[at_]) || is_digit(text_[at_])) ++at_;
    if (peek() != '"' || text_[at_ - 1] != 'R') return;
    const std::string prefix(text_ + start, at_ - 1 - start);
    if (prefix.empty() || prefix == "L" || prefix == "u" || prefix == "U" || prefix == "u8") raw();
  }

  void raw() {
    const std::size_t longest_delimiter = 16;
    for (std::size_t size = 0; size <= longest_delimiter && peek(size + 1) > ' '; ++size) {
      if (peek(size + 1) != '(') continue;
      const std::string end = ")" + std::string(text_ + at_ + 1, size) + "\"";
      at_ += size + 2;
      skip_past(end.c_str());
      return;
    }
  }

  void number() {
    for (++at_;; ++at_) {
      const char letter = peek();
      const int before = text_[at_ - 1] | 0x20;
      const bool sign = (letter == '+' || letter == '-') && (before == 'e' || before == 'p');
      const bool separator = letter == '\'' && (is_digit(peek(1)) || is_letter(peek(1)));
      if (!is_letter(letter) && !is_digit(letter) && letter != '.' && !sign && !separator) return;
    }
  }

  // One that is not closed ends with its line.
  void quoted() {
    const char quote = text_[at_++];
    while (at_ < size_ && text_[at_] != '\n') {
      const char letter = text_[at_++];
      if (letter == quote) return;
      if (letter == '\\') step();
    }
  }

  const char *text_;
  std::size_t size_, at_ = 0;
  Files &files_;
  Place place_;
  std::size_t hidden_ = 0;
};

}  // namespace garbling
