// Reads a compiler's arguments, with those in its option files, and edits them. What no edit
// touches keeps its bytes.
#pragma once

#include <climits>
#include <map>

#include "notes.hpp"

namespace cuda_quirks {

inline bool among(const std::string &word, const char *words) {
  return word.find(' ') == std::string::npos &&
         std::strstr(words, (" " + word + " ").c_str()) != nullptr;
}

inline std::string absolute(const std::string &path) {
  static const std::string here = [] {
    char folder[PATH_MAX] = "";
    return std::string(getcwd(folder, sizeof folder) == nullptr ? "." : folder);
  }();
  return path.empty() || path[0] == '/' ? path : here + "/" + path;
}

// Replaces the folder `from` by `to` wherever the text names it or something below it.
inline std::string move_folder(const std::string &text, const std::string &from,
                               const std::string &to) {
  std::string moved;
  std::size_t done = 0;
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
    if (at >= done && std::strchr("/,: \"'\n", text.c_str()[at + from.size()]) != nullptr) {
      moved.append(text, done, at - done).append(to);
      done = at + from.size();
    }
  }
  return moved.append(text, done, std::string::npos);
}

class CommandLine {
 public:
  // An option with its value, or an input.
  struct Item {
    Words words;       // As the compiler reads them
    Words spellings;   // As they were written
    std::string name;  // Empty for an input
    std::string value;
    std::vector<CommandLine> files;  // The option files that it names
  };

  explicit CommandLine(const Words &arguments) { parse(arguments, arguments, 0); }

  // Calls `visit` for each item, with those of option files in their place.
  template <class Visit>
  void each(const Visit &visit) const {
    for (const Item &item : items_) {
      if (item.files.empty()) visit(item);
      for (const CommandLine &file : item.files) file.each(visit);
    }
  }

  // The arguments, where `edit(item, words)` may return true with other words for an item. An
  // option file that changes is written again in `folder`.
  template <class Edit>
  Words edited(const Edit &edit, const std::string &folder) const {
    bool changed = false;
    return edited(edit, folder, changed);
  }

 private:
  CommandLine() = default;

  static bool takes_value(const std::string &name, const std::string &next) {
    if (among(name, " -O -Werror --Werror ")) {
      return !next.empty() && next[0] != '-' && next.find_first_of("./") == std::string::npos;
    }
    return (starts_with(name, "-X") && name.find('=') == std::string::npos && name.size() > 2) ||
           (starts_with(name, "--") && ends_with(name, "-options") &&
            name.find('=') == std::string::npos) ||
           among(name,
                 " -o --output-file -x --x -std --std -MF -MT -MQ --dependency-output"
                 " --dependency-target-name -I -D -U -L -l -B --include-path --define-macro"
                 " --undefine-macro --library --library-path -isystem --system-include -iquote"
                 " -idirafter -include --pre-include -imacros -isysroot --sysroot -target -mllvm"
                 " -gencode --generate-code -arch --gpu-architecture -code --gpu-code -ccbin"
                 " --compiler-bindir --options-file -optf -rdc --relocatable-device-code -t"
                 " --threads -cudart --cudart -odir --output-directory -keep-dir --keep-dir ");
  }

  static void name_parts(Item &item) {
    const std::string &word = item.words[0];
    std::size_t end = word.find('=');
    std::size_t start = end + 1;
    for (const char *joined :
         {"-isystem", "-iquote", "-idirafter", "-MF", "-MT", "-I", "-L", "-D"}) {
      if (starts_with(word, joined)) {
        end = std::strlen(joined);
        start = end + (word.c_str()[end] == '=' ? 1 : 0);
      }
    }
    item.name = word.substr(0, end);
    if (item.words.size() > 1) {
      item.value = item.words[1];
    } else if (end != std::string::npos) {
      item.value = word.substr(start);
    }
  }

  // Splits an option file at white space outside quotes.
  static CommandLine from_file(const std::string &path, int depth) {
    CommandLine file;
    file.path_ = path;
    std::string text;
    if (depth > 16 || !read_file(path, text)) return file;
    Words words;
    Words spellings;
    bool within = false;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char letter = text[at];
      if (quote == 0 && std::strchr(" \t\r\n", letter) != nullptr) {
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
    file.parse(words, spellings, depth);
    return file;
  }

  void parse(const Words &words, const Words &spellings, int depth) {
    for (std::size_t at = 0; at < words.size(); ++at) {
      Item item;
      item.words = {words[at]};
      item.spellings = {spellings[at]};
      if (starts_with(words[at], "@") && exists(words[at].substr(1))) {
        item.name = "@";
        item.files.push_back(from_file(words[at].substr(1), depth + 1));
      } else if (starts_with(words[at], "-")) {
        if (at + 1 < words.size() && takes_value(words[at], words[at + 1])) {
          item.words.push_back(words[++at]);
          item.spellings.push_back(spellings[at]);
        }
        name_parts(item);
      }
      if (among(item.name, " --options-file -optf ")) {
        for (const std::string &path : split(item.value, ',')) {
          item.files.push_back(from_file(path, depth + 1));
        }
      }
      items_.push_back(std::move(item));
    }
  }

  std::string spell(const std::string &word) const {
    if (path_.empty() || word.find_first_of(" \t\r\n\"'\\") == std::string::npos) return word;
    std::string quoted = "\"";
    for (const char letter : word) {
      if (letter == '"' || letter == '\\') quoted += '\\';
      quoted += letter;
    }
    return quoted + '"';
  }

  template <class Edit>
  Words edited(const Edit &edit, const std::string &folder, bool &changed) const {
    Words result;
    for (const Item &item : items_) {
      Words words;
      bool differs = item.files.empty() && edit(item, words);
      for (const CommandLine &file : item.files) {
        bool rewritten = false;
        const std::string text = join(file.edited(edit, folder, rewritten), '\n') + '\n';
        const std::string path = rewritten ? folder + "/" + name_for(text) + ".rsp" : file.path_;
        if (rewritten && !exists(path)) write_file(path, text);
        words.push_back((item.name == "@" ? "@" : "--options-file=") + path);
        differs = differs || rewritten;
      }
      if (!differs) result.insert(result.end(), item.spellings.begin(), item.spellings.end());
      for (const std::string &word : differs ? words : Words()) result.push_back(spell(word));
      changed = changed || differs;
    }
    return result;
  }

  std::string path_;  // Empty for the command line itself
  std::vector<Item> items_;
};

// The words of an item as the judge sees them, which is from another folder.
inline Words as_judged(const CommandLine::Item &item) {
  if (item.name.empty()) return {absolute(item.words[0])};
  const bool folder = among(item.name,
                            " -I --include-path -isystem --system-include -iquote -idirafter -L"
                            " --library-path ");
  const bool file = among(item.name, " -include --pre-include -ccbin --compiler-bindir --sysroot ");
  if (!folder && !(file && exists(item.value))) return item.words;
  Words words;
  // nvcc takes a list of folders in one option.
  for (const std::string &path : exists(item.value) ? Words{item.value} : split(item.value, ',')) {
    if (among(item.name, " -I --include-path ")) {
      words.push_back("-I" + absolute(path));
    } else if (among(item.name, " -L --library-path ")) {
      words.push_back("-L" + absolute(path));
    } else {
      words.insert(words.end(), {item.name, absolute(path)});
    }
  }
  return words;
}

// What a command line asks for.
struct Job {
  Words options;  // All that can bear on a defect, without the names of inputs and outputs
  Words shared;   // Those of them that decide which rule it gets
  Words sources;
  Words folders;  // Where it looks for headers
  std::string host_compiler;
  std::string dependency_file;
  bool has_inputs = false;
  bool links = true;
  bool lists = false;      // It only preprocesses, or lists dependencies
  bool repeatable = true;  // It reads no stream, and runs no program

  explicit Job(const CommandLine &line) {
    bool any_is_source = false;
    bool dependencies = false;
    std::string output;
    line.each([&](const CommandLine::Item &item) {
      const std::string &name = item.name;
      if (name.empty()) {
        take_input(item.words[0], any_is_source);
      } else if (among(name, " -o --output-file ")) {
        output = item.value;
      } else if (among(name, " -MF --dependency-output ")) {
        dependency_file = item.value;
      } else if (among(name, " -x --x ")) {
        any_is_source = true;
      } else if (among(name, " - -run --run ")) {
        repeatable = false;
      } else if (among(name, " -E --preprocess -M -MM --generate-dependencies ")) {
        lists = true;
        links = false;
      } else if (among(name,
                       " -c --compile -S -ptx --ptx -cubin --cubin -fatbin --fatbin -cuda ")) {
        links = false;
      } else if (starts_with(name, "-M") || name.find("-dependenc") != std::string::npos) {
        dependencies = true;
      } else {
        take_option(item);
      }
    });
    if (dependencies && dependency_file.empty() && !(output.empty() && sources.empty())) {
      const std::string stem = output.empty() ? split(sources[0], '/').back() : output;
      dependency_file = stem.substr(0, stem.rfind('.')) + ".d";
    }
  }

 private:
  void take_input(const std::string &path, bool any_is_source) {
    const std::string suffix = split(path, '.').back();
    const bool library = among(suffix, " a so ") || path.find(".so.") != std::string::npos;
    const bool object = among(suffix, " o obj lo cubin fatbin ptx ");
    if (library) {
      options.push_back(absolute(path));
      shared.push_back(options.back());
    } else if (among(suffix, " cu c cc cpp cxx C ") || (any_is_source && !object && exists(path))) {
      sources.push_back(absolute(path));
    } else if (!object && !path.empty()) {
      // The value of an option that is not known here.
      options.push_back(path);
      shared.push_back(path);
      return;
    }
    has_inputs = true;
  }

  void take_option(const CommandLine::Item &item) {
    const Words words = as_judged(item);
    options.insert(options.end(), words.begin(), words.end());
    // Only a reserved macro can bear on the toolchain, and others often differ for each source.
    if (item.name != "-D" || starts_with(item.value, "_")) {
      shared.insert(shared.end(), words.begin(), words.end());
    }
    if (among(item.name, " -dc --device-c -dw --device-w -lib --lib ")) links = false;
    if (among(item.name, " -ccbin --compiler-bindir ")) host_compiler = item.value;
    if (among(item.name, " -I -isystem -idirafter ")) folders.push_back(item.value);
  }
};

}  // namespace cuda_quirks
