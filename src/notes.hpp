// What CMake writes for the program: lines of a word and its values, each value in hexadecimal.
// cmake/detail/launcher/ says which words there are.
#pragma once

#include <map>

#include "system.hpp"

namespace cuda_quirks {

class Notes {
 public:
  Notes() = default;

  explicit Notes(const std::string &text) {
    for (const std::string &line : pieces(text, '\n')) {
      const Words fields = split(line, ' ');
      Words values;
      for (std::size_t at = 1; at < fields.size(); ++at) values.push_back(decoded(fields[at]));
      lines_[fields[0]].push_back(values);
    }
  }

  // The values of each line that starts with the word.
  const std::vector<Words> &all(const std::string &word) const {
    static const std::vector<Words> none;
    return has(word) ? lines_.at(word) : none;
  }

  Words values(const std::string &word) const {
    Words found;
    for (const Words &line : all(word)) append(found, line);
    return found;
  }

  std::string value(const std::string &word) const { return join(values(word), " "); }
  bool has(const std::string &word) const { return lines_.count(word) > 0; }

 private:
  static std::string decoded(std::string field) {
    const auto digit = [](char letter) { return letter <= '9' ? letter - '0' : letter - 'a' + 10; };
    for (std::size_t at = 0; at + 1 < field.size(); at += 2) {
      field[at / 2] = static_cast<char>(digit(field[at]) * 16 + digit(field[at + 1]));
    }
    return field.substr(0, field.size() / 2);
  }

  std::map<std::string, std::vector<Words>> lines_;
};

// The folder where the compiles of one build tree, or of one repaired toolkit, keep what they
// share.
struct State {
  explicit State(const std::string &path) : folder(path), notes(read_file(path + "/notes")) {}

  std::string folder;
  Notes notes;
};

}  // namespace cuda_quirks
