// What a command asks for, and what a rule makes of it.
#pragma once

#include "command_line.hpp"
#include "notes.hpp"

namespace cuda_quirks {

// A command as it was given: any launchers, the compiler, and its arguments.
struct Command {
  std::string folder;  // Where it runs
  std::string wants;   // The ids that may fix it, parted by commas, or "all"
  Words words;
};

class Job {
 public:
  Job(const State &state, const Command &given)
      : command(given),
        state_(state),
        start_(find_compiler()),
        line_(Words(command.words.begin() + static_cast<long>(start_) + 1, command.words.end()),
              is_nvcc(), command.folder) {
    line_.each([&](const CommandLine::Item &item) { take(item); });
    if (dependencies_ && dependency_file.empty() && !(output.empty() && sources.empty())) {
      const std::string stem = output.empty() ? resolved(file_name(sources[0])) : output;
      dependency_file = stem.substr(0, stem.rfind('.')) + ".d";
    }
    if (output.empty() && !links && !lists && sources.size() == 1) {
      const std::string name = file_name(sources[0]);
      output = resolved(name.substr(0, name.rfind('.')) + ".o");
    }
    if (kind_.empty() && !inputs.empty() && ends_with(inputs[0], ".a")) {
      output = inputs[0];
      inputs.erase(inputs.begin());
    }
    find_libraries();
    for (const std::string &name : ambient_names()) {
      ambient(name).each([&](const CommandLine::Item &item) {
        if (item.option.is("architecture")) append(options, as_judged(item));
      });
    }
  }

  Command command;
  Words options;  // All that can bear on a defect, each with its value, and with absolute paths
  Words sources;
  Words inputs;  // Objects and libraries
  std::string output;
  std::string dependency_file;
  bool links = true;
  bool lists = false;        // It only preprocesses, or lists dependencies
  bool dry = false;          // It only prints its steps
  bool reads_input = false;  // Its source is standard input
  bool repeatable = true;    // It reads no stream, and runs no program

  // An archiver, or any other tool that a build runs behind the launcher, is none.
  bool has_compiler() const { return !kind_.empty(); }
  bool is_nvcc() const { return kind_ == "nvcc"; }
  bool is_check() const { return has(split(command.wants, ','), "check"); }
  bool is_cached() const { return start_ > 0 || ends_with(real_path(compiler()), "ccache"); }
  bool is_shared() const { return links && (has(options, "-shared") || has(options, "--shared")); }
  const std::string &compiler() const { return command.words[start_]; }

  std::string language() const {
    const std::string suffix = sources.empty() ? "" : split(sources[0], '.').back();
    if (is_nvcc() || starts_with(forced_language_, "cu") || (suffix == "cu" && kind_ == "clang")) {
      return "CUDA";
    }
    const bool c_file = suffix == "c" && !contains(file_name(compiler()), "++");
    const bool plain_c = forced_language_.empty() ? c_file : !contains(forced_language_, "++");
    return plain_c ? "C" : "CXX";
  }

  // What it is called in a message.
  std::string name() const {
    Words names;
    for (const std::string &source : sources) names.push_back(file_name(source));
    return !names.empty() ? join(names, " with ") : output.empty() ? "a.out" : file_name(output);
  }

  // The command that the rule makes of it.
  Words words(const Notes &rule) const { return words(rule, false); }

  // The command that prints, as a dependency file, what that one reads.
  Words listing_words(const Notes &rule) const {
    Words listing = words(rule, true);
    listing.emplace_back("-M");
    return listing;
  }

 private:
  // Launchers may come first, and Kokkos's names the compiler twice.
  std::size_t find_compiler() {
    std::size_t start = 0;
    for (std::size_t at = 0; at < command.words.size() && (kind_.empty() || at == start + 1);
         ++at) {
      for (const Words &line : state_.notes.all("compiler")) {
        if (line.at(0) != command.words[at]) continue;
        kind_ = line.at(1);
        start = at;
      }
    }
    return start;
  }

  // The variables from which the compiler takes more options.
  Words ambient_names() const {
    return is_nvcc() ? Words{"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"} : Words();
  }

  CommandLine ambient(const std::string &name) const {
    return {pieces(variable(name), ' '), true, command.folder};
  }

  std::string resolved(const std::string &path) const { return absolute(path, command.folder); }

  // The text with the links of a repaired toolkit named as what they lead to, the deepest first.
  // `more` gets the options that make up for the difference.
  std::string restored(std::string text, Words *more = nullptr) const {
    if (!state_.notes.has("link") || !contains(text, folder_of(state_.folder))) return text;
    std::vector<Words> lines = state_.notes.all("link");
    std::sort(lines.rbegin(), lines.rend());
    for (const Words &link : lines) {
      const std::string moved = move_folder(text, link.at(0), link.at(1));
      if (more != nullptr && moved != text && link.size() > 2) add_once(*more, link[2]);
      text = moved;
    }
    return text;
  }

  // The options that an item is for the judge, which runs in another folder.
  Words as_judged(const CommandLine::Item &item) const {
    const Option &option = item.option;
    if (option.name.empty()) return {restored(resolved(item.words[0]))};
    const bool folder = option.is("folder") || option.is("library-folder");
    if (!folder && !option.is("forced") && !option.is("library") && !option.is("path")) {
      return {restored(join(item.words, " "))};
    }
    const std::string start = option.is("plain")            ? "-I"
                              : option.is("library-folder") ? "-L"
                              : option.is("library")        ? "-l"
                              : option.is("path")           ? option.name + "="
                                                            : option.name + " ";
    const bool several = option.is("list") && !exists(resolved(option.value));
    Words judged;
    for (const std::string &value : several ? pieces(option.value, ',') : Words{option.value}) {
      const bool path = folder || (!option.is("library") && exists(resolved(value)));
      judged.push_back(start + restored(path ? resolved(value) : value));
    }
    return judged;
  }

  void take(const CommandLine::Item &item) {
    const Option &option = item.option;
    links = links && !option.is("lists") && !option.is("stops");
    lists = lists || option.is("lists");
    dry = dry || option.is("dry");
    reads_input = reads_input || option.name == "-";
    // An option file that was not read is a pipe, or is missing.
    const bool unread = option.is("options-file") || starts_with(item.words[0], "@");
    repeatable = repeatable && !option.is("unrepeatable") && !unread;
    dependencies_ = dependencies_ || option.is("dependencies");
    if (option.name.empty()) {
      take_input(item.words[0]);
    } else if (option.is("output")) {
      output = resolved(option.value);
    } else if (option.is("dependency-file")) {
      dependency_file = resolved(option.value);
    } else if (option.is("language")) {
      forced_language_ = option.value;
    } else if (!is_bookkeeping(option) && !option.is("lists") && !option.is("dry") && !unread) {
      append(options, as_judged(item));
    }
  }

  static bool is_bookkeeping(const Option &option) {
    return option.is("bookkeeping") || option.is("dependencies") || option.is("dependency-file");
  }

  void take_input(const std::string &word) {
    const std::string path = resolved(word);
    const std::string suffix = " " + split(word, '.').back() + " ";
    if (contains(" a so ", suffix) || contains(file_name(word), ".so.")) {
      inputs.push_back(path);
      options.push_back(restored(path));
    } else if (contains(" o obj lo cubin fatbin ptx ", suffix)) {
      inputs.push_back(path);
    } else if (contains(" cu c cc cpp cxx c++ C cppm ixx ", suffix) ||
               (!forced_language_.empty() && exists(path))) {
      sources.push_back(path);
      repeatable = repeatable && (is_file(path) || !exists(path));
    }
  }

  void find_libraries() {
    Words folders;
    for (const std::string &option : options) {
      if (starts_with(option, "-L")) folders.push_back(option.substr(2) + "/lib");
    }
    for (const std::string &option : options) {
      std::string found;
      for (const std::string &folder : starts_with(option, "-l") ? folders : Words()) {
        for (const char *suffix : {".so", ".a"}) {
          const std::string path = folder + option.substr(2) + suffix;
          if (found.empty() && exists(path)) found = path;
        }
      }
      if (!found.empty()) inputs.push_back(found);
    }
  }

  // The start of a command that takes the replaced options out of the compiler's variables. What
  // replaces them goes in `more`, where a cache sees it.
  Words without_ambient(const std::map<std::string, Words> &replacements, bool new_host,
                        Words &more) const {
    Words start;
    for (const std::string &name : ambient_names()) {
      const auto edit = [&](const CommandLine::Item &item, Words & /*edited*/) {
        const auto found = replacements.find(join(item.words, " "));
        const bool moves = found != replacements.end() && item.option.is("architecture");
        if (moves) append(more, found->second);
        return moves || (new_host && item.option.is("host"));
      };
      const Words left = ambient(name).edited(edit, state_.folder + "/rules");
      if (left != pieces(variable(name), ' ')) append(start, {"env", name + "=" + join(left, " ")});
    }
    return start;
  }

  Words words(const Notes &rule, bool listing) const {
    std::map<std::string, Words> replacements;
    for (const Words &line : rule.all("replace")) {
      replacements[line.at(0)] = Words(line.begin() + 1, line.end());
    }
    // A precompiled header was made without the fix, and would hide it.
    const bool afresh = rule.has("afresh");
    bool dropping = false;
    Words more;
    const auto edit = [&](const CommandLine::Item &item, Words &edited) {
      const Option &option = item.option;
      if (listing && (option.is("output") || option.is("stops") || is_bookkeeping(option))) {
        return true;
      }
      const bool names_precompiled = afresh && has(item.words, "-include-pch");
      const bool dropped = names_precompiled || dropping;
      dropping = names_precompiled && option.name == "-Xclang";
      if (dropped) return true;
      const auto found = replacements.find(replacements.empty() ? "" : join(as_judged(item), " "));
      if (found != replacements.end()) {
        edited = found->second;
        return true;
      }
      for (const std::string &word : item.words) edited.push_back(restored(word, &more));
      return edited != item.words;
    };
    const bool new_host = contains(rule.value("first"), "-ccbin=");
    Words result = without_ambient(replacements, new_host, more);
    const long launchers = listing ? 0 : static_cast<long>(start_);
    result.insert(result.end(), command.words.begin(), command.words.begin() + launchers);
    result.push_back(rule.has("compiler") ? rule.value("compiler") : compiler());
    // GCC uses a precompiled header only as the first that it reads.
    if (afresh && !is_nvcc()) append(result, {"-include", rule.value("afresh")});
    append(result, rule.values("first"));
    // A patched copy is a system folder where its original is one, which CMake does not tell.
    for (const Words &twin : state_.notes.all("twin")) {
      if (has(options, "-isystem " + twin.at(1))) append(result, {"-isystem", twin[0]});
    }
    append(result, line_.edited(edit, state_.folder + "/rules"));
    append(result, more);
    append(result, rule.values("last"));
    return result;
  }

  const State &state_;
  std::string kind_;  // "nvcc", "clang" where that may compile CUDA, "host", or nothing
  std::size_t start_;
  CommandLine line_;
  std::string forced_language_;
  bool dependencies_ = false;
};

}  // namespace cuda_quirks
