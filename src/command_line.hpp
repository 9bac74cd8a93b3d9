// Reads a compiler's arguments, with those in its option files, and edits them. What no edit
// touches keeps its bytes.
#pragma once

#include <functional>

#include "options.hpp"
#include "system.hpp"

namespace cuda_quirks {

// Splits the text at white space outside quotes, as an option file or a dependency file is read.
// `spellings` gets each word as it was written.
inline Words words_in(const std::string &text, Words &spellings) {
  Words words;
  bool within = false;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const bool continues = letter == '\\' && text[at + 1] == '\n';
    if (quote == 0 && (letter == ' ' || (letter >= '\t' && letter <= '\r') || continues)) {
      within = false;
      continue;
    }
    if (!within) {
      words.emplace_back();
      spellings.emplace_back();
      within = true;
    }
    spellings.back() += letter;
    if (letter == '\\' && at + 1 < text.size()) {
      spellings.back() += text[++at];
      words.back() += text[at];
    } else if (letter == quote) {
      quote = 0;
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else {
      words.back() += letter;
    }
  }
  return words;
}

class CommandLine {
 public:
  // An option with its value, or an input.
  struct Item {
    Option option;
    Words words;                     // As the compiler reads them
    Words spellings;                 // As they were written
    std::vector<CommandLine> files;  // The option files that it names
  };
  // May return true, with other words for the item.
  using Edit = std::function<bool(const Item &, Words &)>;

  // The arguments of a compiler that runs in `folder`.
  CommandLine(const Words &arguments, bool nvcc, const std::string &folder) {
    parse(arguments, arguments, OptionTable::of(nvcc), folder, 0);
  }

  // Calls `visit` for each item, with those of option files in their place.
  void each(const std::function<void(const Item &)> &visit) const {
    for (const Item &item : items_) {
      if (item.files.empty()) visit(item);
      for (const CommandLine &file : item.files) file.each(visit);
    }
  }

  // The arguments after `edit`. An option file that changes is written again in `folder`.
  Words edited(const Edit &edit, const std::string &folder) const {
    bool changed = false;
    return edited(edit, folder, changed);
  }

 private:
  CommandLine() = default;

  void parse(const Words &words, const Words &spellings, const OptionTable &table,
             const std::string &folder, int depth) {
    for (std::size_t at = 0; at < words.size(); ++at) {
      Item item;
      item.option = table.read(words[at], at + 1 < words.size() ? words[at + 1] : "");
      item.words = {words[at]};
      item.spellings = {spellings[at]};
      if (!item.option.whole && at + 1 < words.size()) {
        item.option.value = words[++at];
        item.words.push_back(words[at]);
        item.spellings.push_back(spellings[at]);
      }
      Words paths;
      if (item.option.is("options-file")) paths = split(item.option.value, ',');
      if (starts_with(item.words[0], "@")) paths = {item.words[0].substr(1)};
      // A pipe can be read only once, and that is the compiler's turn.
      const auto readable = [&](const std::string &path) {
        return is_file(absolute(path, folder));
      };
      if (depth < 16 && std::all_of(paths.begin(), paths.end(), readable)) {
        for (const std::string &path : paths) {
          CommandLine file;
          file.path_ = path;
          Words written;
          const Words read = words_in(read_file(absolute(path, folder)), written);
          file.parse(read, written, table, folder, depth + 1);
          item.files.push_back(file);
        }
      }
      items_.push_back(std::move(item));
    }
  }

  std::string spell(const std::string &word) const {
    if (path_.empty() || word.find_first_of(" \t\r\n\"'\\") == nowhere) return word;
    return '"' + replaced(replaced(word, "\\", "\\\\"), "\"", "\\\"") + '"';
  }

  Words edited(const Edit &edit, const std::string &folder, bool &changed) const {
    Words result;
    for (const Item &item : items_) {
      Words words;
      bool differs = item.files.empty() && edit(item, words);
      for (const CommandLine &file : item.files) {
        bool rewritten = false;
        const std::string text = join(file.edited(edit, folder, rewritten), "\n") + '\n';
        const std::string path = rewritten ? folder + "/" + name_for(text) + ".rsp" : file.path_;
        if (rewritten && !exists(path)) write_file(path, text);
        words.push_back((item.option.name.empty() ? "@" : "--options-file=") + path);
        differs = differs || rewritten;
      }
      if (!differs) append(result, item.spellings);
      for (const std::string &word : differs ? words : Words()) result.push_back(spell(word));
      changed = changed || differs;
    }
    return result;
  }

  std::string path_;  // Empty for the command line itself
  std::vector<Item> items_;
};

}  // namespace cuda_quirks
