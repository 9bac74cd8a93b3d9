// Looks an argument up in options.txt.
#pragma once

#include <map>

#include "text.hpp"

namespace cuda_quirks {

struct Option {
  std::string name;    // Empty for what is no option
  std::string value;   // If the argument itself has one
  bool whole = true;   // Whether it needs no further word
  std::string traits;  // Each between spaces

  bool is(const char *trait) const { return contains(traits, std::string(" ") + trait + " "); }
};

class OptionTable {
 public:
  static const OptionTable &of(bool nvcc) {
    static const OptionTable of_host(false);
    static const OptionTable of_nvcc(true);
    return nvcc ? of_nvcc : of_host;
  }

  // The option that `word` starts, before the word `next`.
  Option read(const std::string &word, const std::string &next) const {
    Option option;
    if (!starts_with(word, "-")) return option;
    option.name = word.substr(0, word.find('='));
    for (std::size_t at = 0; traits_.count(option.name) == 0 && at < joined_.size(); ++at) {
      if (starts_with(word, joined_[at])) option.name = joined_[at];
    }
    const auto row = traits_.find(option.name);
    if (row != traits_.end()) option.traits = row->second;
    option.value = word.substr(option.name.size());
    if (starts_with(option.value, "=")) option.value.erase(0, 1);
    const bool plain_word = !next.empty() && next[0] != '-' && next.find_first_of("./") == nowhere;
    option.whole =
        word != option.name || !(option.is("value") || (option.is("maybe") && plain_word));
    return option;
  }

 private:
  explicit OptionTable(bool nvcc) {
    const Words rows = split(
#include "options.txt"
        , '\n');
    for (const char *owner : {nvcc ? "nvcc " : "any ", "any ", "host "}) {
      for (const std::string &row : rows) {
        if (starts_with(row, owner)) add(row, nvcc);
      }
    }
  }

  void add(const std::string &row, bool nvcc) {
    const std::size_t colon = row.find(" : ");
    std::string traits = row.substr(colon + 2) + " ";
    if (!nvcc) traits = replaced(traits, " list ", " ");
    for (const std::string &name : pieces(row.substr(5, colon - 5), ' ')) {
      const bool added = traits_.emplace(name, traits).second;
      if (added && contains(traits, " joined ") && !starts_with(name, "--"))
        joined_.push_back(name);
    }
  }

  std::map<std::string, std::string> traits_;
  Words joined_;
};

}  // namespace cuda_quirks
