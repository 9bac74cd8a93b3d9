// Whether a command's sources, or the headers that they may include, hold some text. It spares the
// engine a look at sources that cannot have a silent defect. Conditions are not evaluated.
#pragma once

#include <regex.h>

#include <set>

#include "notes.hpp"

namespace cuda_quirks {

class Clues {
 public:
  // Reads the lines "clues", "search" and "libraries" of the rule.
  explicit Clues(const Notes &rule)
      : folders_(rule.values("search")), libraries_(rule.values("libraries")) {
    for (const std::string &clue : rule.values("clues")) {
      regex_t regex;
      if (regcomp(&regex, clue.c_str(), REG_EXTENDED | REG_NOSUB) == 0) {
        regexes_.push_back(regex);
      } else {
        unreadable_ = true;
      }
    }
  }
  Clues(const Clues &) = delete;
  Clues &operator=(const Clues &) = delete;
  ~Clues() {
    for (regex_t &regex : regexes_) regfree(&regex);
  }

  bool found_from(Words files) const {
    std::set<std::pair<dev_t, ino_t>> seen;
    std::set<std::string> names;
    std::string text;
    while (!regexes_.empty() && !files.empty()) {
      const std::string path = files.back();
      files.pop_back();
      struct stat status = {};
      if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
          !seen.emplace(status.st_dev, status.st_ino).second || !read_file(path, text)) {
        continue;
      }
      for (const regex_t &regex : regexes_) {
        if (regexec(&regex, text.c_str(), 0, nullptr, 0) == 0) return true;
      }
      add_includes(text, path.substr(0, path.rfind('/') + 1), names, files);
    }
    return unreadable_;
  }

 private:
  // Adds the files that the #include lines of a text in `here` may name. `names` were looked for.
  void add_includes(const std::string &text, const std::string &here, std::set<std::string> &names,
                    Words &files) const {
    const std::size_t nowhere = std::string::npos;
    for (std::size_t at = text.find('#'); at != nowhere; at = text.find('#', at)) {
      at = text.find_first_not_of(" \t", at + 1);
      if (at == nowhere || text.compare(at, 7, "include") != 0) continue;
      const std::size_t open = text.find_first_of("<\"\n", at);
      at = open == nowhere || text[open] == '\n' ? open : text.find_first_of(">\"\n", open + 1);
      if (at == open || at == nowhere) continue;
      const std::string name = text.substr(open + 1, at - open - 1);
      const bool whole = starts_with(name, "/");
      if (whole || text[open] == '"') files.push_back(whole ? name : here + name);
      if (!names.insert(name).second) continue;
      const std::string below = "/" + name;
      for (const std::string &folder : folders_) files.push_back(folder + below);
      if (name.find('/') == nowhere) continue;
      for (const std::string &folder : libraries_) files.push_back(folder + below);
    }
  }

  Words folders_, libraries_;
  std::vector<regex_t> regexes_;
  bool unreadable_ = false;
};

}  // namespace cuda_quirks
