// What the commands of one build share: what has been said, and which rule each output got. Under
// `cuda-quirks build` that is a folder of its own.
#pragma once

#include "judge.hpp"
#include "report.hpp"

namespace cuda_quirks {

class Session {
 public:
  explicit Session(const State &state) : state_(state), folder_(variable(name())) {
    watched_ = starts_with(folder_, state.folder + "/") && exists(folder_);
    if (!watched_) folder_ = state.folder + "/session";
  }

  static const char *name() { return "_CUDA_QUIRKS_SESSION"; }

  // Says the text, unless something was said for that key. A build tool may hide its compilers'
  // output, so `cuda-quirks build` prints it instead, at its end.
  void say(const std::string &key, const std::string &text) const {
    make_folders(folder_ + "/said");
    std::FILE *file = std::fopen((folder_ + "/said/" + name_for(key)).c_str(), "wx");
    if (file == nullptr) return;
    std::fputs(text.c_str(), file);
    std::fclose(file);
    if (!watched_) tell(text);
  }

  // Says what the rule of a job has to say, and enters it in the report. Its lines on the quirk
  // `idle` do not count. What ends a build is said whenever it does.
  void enter(const Job &job, const Rule &rule, const std::string &idle, bool failed) const {
    for (const Words &line : rule.notes.all("say")) {
      if (line.at(0) == idle) continue;
      const std::string members = job.name() + (failed ? "" : " (and any like it)");
      const std::string text = replaced(line.at(1), "@members@", members);
      if (failed && !watched_ && contains(text, ": un")) {
        tell(text);
      } else {
        say(line[1], text);
      }
    }
    if ((idle.empty() || rule.notes.value("fixes") != idle) && rule.notes.has("changes") &&
        watched_)
      write_file(folder_ + "/changes", "");
    const std::string key = name_for(job.command.folder + job.output + job.name()) + " ";
    const bool news = rule.notes.has("verdict");
    if (!news && !exists(folder_ + "/ledger")) return;
    make_folders(folder_);
    const Lock lock(folder_ + "/ledger.lock");
    const Words before = pieces(read_file(folder_ + "/ledger"), '\n');
    Words ledger;
    for (const std::string &line : before) {
      if (!starts_with(line, key)) ledger.push_back(line);
    }
    const std::string member = replaced(job.name(), "\n", " ");
    if (news) ledger.push_back(key + rule.name + " " + idle + " " + member);
    std::sort(ledger.begin(), ledger.end());
    if (ledger == before) return;
    write_file(folder_ + "/ledger", join(ledger, "\n"));
    if (!watched_) write_report();
  }

  void write_report() const {
    std::map<std::string, Notes> rules;
    std::vector<Words> entries;
    for (const std::string &line : pieces(read_file(folder_ + "/ledger"), '\n')) {
      const Words fields = split(line, ' ');
      if (fields.size() < 4) continue;
      entries.push_back({join(Words(fields.begin() + 3, fields.end()), " "), fields[1], fields[2]});
    }
    std::sort(entries.begin(), entries.end());
    Report report;
    for (const Words &entry : entries) {
      Notes &rule = rules[entry[1]];
      if (!rule.has("whole")) rule = Notes(read_file(state_.folder + "/rules/" + entry[1]));
      for (const Words &line : rule.all("verdict")) {
        if (line.at(0) != entry[2] && (entry[2].empty() || line[0] != "=" + entry[2]))
          report.add(line.at(1), entry[0]);
      }
    }
    const std::string base = read_file(state_.folder + "/base-report");
    if (!base.empty())
      write_file(folder_of(state_.folder) + "/report.json", report.completing(base));
  }

  // Prints all that was said, writes the report, and ends the session. A build that compiled
  // nothing leaves the last report.
  void close() const {
    Words paths;
    Words texts;
    add_files_below(folder_ + "/said", paths);
    for (const std::string &path : paths) texts.push_back(read_file(path));
    std::sort(texts.begin(), texts.end());
    for (const std::string &text : texts) tell(text);
    if (exists(folder_ + "/changes")) tell(state_.notes.value("later"));
    if (exists(folder_ + "/ledger")) write_report();
    remove_all(folder_);
  }

 private:
  const State &state_;
  std::string folder_;
  bool watched_ = false;
};

}  // namespace cuda_quirks
