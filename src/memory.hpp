// Remembers how a compile failed, since ccache keeps no failure. The entry holds while the command,
// its compiler and the project's files that it read are the same.
#pragma once

#include "job.hpp"

namespace cuda_quirks {

class Memory {
 public:
  Memory(const State &state, const Job &job) : tree_(state.notes.value("tree")) {
    const std::string compiler = real_path(job.compiler());
    const Words key = {job.command.folder, time_of(compiler), join(job.options, "\n"),
                       join(job.command.words, "\n")};
    path_ = state.notes.value("failures") + "/" + name_for(portable(join(key, "\n")));
  }

  Words complaints() const {
    const Words parts = split(read_file(path_), '\1');
    if (parts.size() < 3 || digest(split(replaced(parts[0], "<build>", tree_), '\n')) != parts[1]) {
      return {};
    }
    return {parts.begin() + 2, parts.end()};
  }

  void keep(const Words &complaints, const Words &files) const {
    Words parts = {portable(join(files, "\n")), digest(files)};
    append(parts, complaints);
    make_folders(folder_of(path_));
    write_file(path_, join(parts, "\1"));
  }

 private:
  // The same in every build tree, for a cache that they share.
  std::string portable(const std::string &text) const { return replaced(text, tree_, "<build>"); }

  static std::string digest(const Words &files) {
    std::string names;
    for (const std::string &path : files) names += name_for(read_file(path));
    return name_for(names);
  }

  std::string tree_;
  std::string path_;
};

}  // namespace cuda_quirks
