// What the compiles of one build share: what has been said, and which verdicts go in the report.
// Under `cuda-quirks build` that is a folder of its own; otherwise one that `cuda-quirks env`
// clears.
#pragma once

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>

#include "child.hpp"
#include "notes.hpp"

namespace cuda_quirks {

inline Words names_in(const std::string &folder) {
  Words names;
  if (DIR *listing = opendir(folder.c_str())) {
    while (const dirent *entry = readdir(listing)) {
      if (entry->d_name[0] != '.') names.emplace_back(entry->d_name);
    }
    closedir(listing);
  }
  std::sort(names.begin(), names.end());
  return names;
}

// Makes a folder that nobody else uses, or ends with the reason.
inline std::string make_private_folder(const std::string &parent) {
  std::string path = parent + "/XXXXXX";
  if (mkdtemp(&path[0]) == nullptr) {
    std::fprintf(stderr,
                 "CudaQuirks: cannot write in %s: %s. Run cuda-quirks build or env again.\n",
                 parent.c_str(), std::strerror(errno));
    _exit(2);
  }
  return path;
}

// Removes a folder that holds only files.
inline void remove_folder(const std::string &folder) {
  const std::string prefix = folder + "/";
  for (const std::string &name : names_in(folder)) std::remove((prefix + name).c_str());
  rmdir(folder.c_str());
}

// The repaired toolkit that a program belongs to. `state` is its folder .cuda-quirks.
struct Toolkit {
  std::string state;
  Notes notes;

  // Runs the engine on the files in the folder `request`, and ends if that fails.
  void ask(const char *question, const std::string &request) const {
    const Attempt run({notes.value("cmake"), "-E", "chdir", state, notes.value("cmake"),
                       std::string("-DQUESTION=") + question,
                       "-DREQUEST=" + request.substr(state.size() + 1), "-P",
                       notes.value("script")});
    if (run.status() == 0) return;
    run.release();
    if (run.failed()) {
      std::fprintf(stderr,
                   "CudaQuirks: %s needs CMake and CudaQuirks where they were when it was "
                   "made. Run cuda-quirks build or env again.\n",
                   state.c_str());
    }
    remove_folder(request);
    end_like(run.status());
  }
};

class Session {
 public:
  explicit Session(const Toolkit &toolkit) : toolkit_(toolkit), folder_(variable(name())) {
    watched_ = starts_with(folder_, toolkit.state + "/") && exists(folder_);
    if (!watched_) folder_ = toolkit.state + "/session";
  }

  static const char *name() { return "_CUDA_QUIRKS_SESSION"; }

  // Says the text, unless something was said for that key. A build tool may hide its compilers'
  // output, so `cuda-quirks build` prints it instead, at its end.
  void say(const std::string &key, const std::string &text) const {
    if (claim("said-" + name_for(key), text) && !watched_) print(text);
  }

  // Says what a rule has to say, and enters its verdicts in the report.
  void enter(const Notes &rule) const {
    for (const Words &line : rule.all("say")) say(line.at(0), line.at(1));
    if (claim("report-" + rule.value("report"), "") && !watched_) write_report();
    if (rule.has("changes")) claim("changes", "");
  }

  // Prints all that was said, writes the report, and ends the session.
  void close() const {
    Words texts;
    for (const std::string &name : names_in(folder_)) {
      std::string text;
      if (starts_with(name, "said-") && read_file(folder_ + "/" + name, text))
        texts.push_back(text);
    }
    std::sort(texts.begin(), texts.end());
    for (const std::string &text : texts) print(text);
    if (exists(folder_ + "/changes")) print(toolkit_.notes.value("later"));
    write_report();
    remove_folder(folder_);
  }

 private:
  static void print(const std::string &text) {
    std::fprintf(stderr, "CudaQuirks: %s\n", text.c_str());
  }

  // Whether this call made the file.
  bool claim(const std::string &name, const std::string &text) const {
    std::FILE *file = std::fopen((folder_ + "/" + name).c_str(), "wx");
    if (file == nullptr) return false;
    std::fputs(text.c_str(), file);
    return std::fclose(file) == 0;
  }

  // A build that compiled nothing leaves the last report.
  void write_report() const {
    std::string parts;
    for (const std::string &name : names_in(folder_)) {
      if (starts_with(name, "report-")) parts += name + ";";
    }
    std::string written;
    read_file(toolkit_.state + "/reported", written);
    if (!parts.empty() && parts != written) toolkit_.ask("report", folder_);
  }

  const Toolkit &toolkit_;
  std::string folder_;
  bool watched_ = false;
};

}  // namespace cuda_quirks
