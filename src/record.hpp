// What is known of the command that made a file. src/launch writes the first part too.
//
//   .command   The folder, the wanted ids and the words, each before a NUL
//   .has       The ids of the fixes that linked objects must agree on, and that it got
//   .given     Those that a link has asked of it
//   .reads     The files that it read
//   .repaired  Is there if the interposer changed anything
#pragma once

#include "job.hpp"

namespace cuda_quirks {

class Record {
 public:
  explicit Record(std::string stem) : stem_(std::move(stem)) {}

  static Record of(const State &state, const Job &job) {
    const std::string made =
        job.output.empty() ? job.command.folder + "/" + job.name() : job.output;
    return Record(state.folder + "/commands/" + made);
  }

  static std::vector<Record> all(const State &state) {
    Words paths;
    add_files_below(state.folder + "/commands", paths);
    std::vector<Record> records;
    for (const std::string &path : paths) {
      if (ends_with(path, ".command")) records.emplace_back(path.substr(0, path.rfind('.')));
    }
    return records;
  }

  std::string path(const std::string &part) const { return stem_ + "." + part; }
  Words list(const std::string &part) const { return pieces(read_file(path(part)), '\n'); }

  void set_list(const std::string &part, const Words &items) const {
    if (items.empty()) {
      std::remove(path(part).c_str());
    } else {
      write_file(path(part), join(items, "\n"));
    }
  }

  // It has no words if the file is damaged.
  Command command() const {
    const Words fields = split(read_file(path("command")), '\0');
    if (fields.size() < 4) return {};
    return {fields[0], fields[1], Words(fields.begin() + 2, fields.end() - 1)};
  }

  // Notes that the command runs now. What was asked of another command no longer holds.
  void begin(const Command &command) const {
    Words fields = {command.folder, command.wants};
    append(fields, command.words);
    const std::string text = join(fields, std::string(1, '\0')) + '\0';
    if (read_file(path("command")) != text) {
      make_folders(folder_of(stem_));
      write_file(path("command"), text);
      set_list("given", {});
    }
    set_list("reads", {});
  }

 private:
  std::string stem_;
};

}  // namespace cuda_quirks
