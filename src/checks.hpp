// Tells a build's checks from its compiles. A check must get the true answer.
#pragma once

#include "job.hpp"

namespace cuda_quirks {

inline std::string process_name(const std::string &process) {
  return split(read_file("/proc/" + process + "/comm"), '\n')[0];
}

inline std::string parent_of(const std::string &process) {
  const std::string status = read_file("/proc/" + process + "/stat");
  const Words fields = split(status.substr(status.rfind(')') + 1), ' ');
  return fields.size() > 2 ? fields[2] : "0";
}

// Whether this command's errors are thrown away, and not those of the whole build.
inline bool is_silenced() {
  std::string process = "self";
  for (; link_target("/proc/" + process + "/fd/2") == "/dev/null"; process = parent_of(process)) {
    if (contains(" make gmake ninja ", " " + process_name(process) + " ")) return false;
    if (process_name(process) == "shim" && process != "self") return false;
  }
  return process != "self" && exists("/proc/" + process + "/fd/2");
}

// Whether the files of the job are those of a check by autoconf, CMake, Meson, SCons or waf.
inline bool has_files_of_check(const Job &job) {
  const Pattern pattern(
      "/(conftest[^/]*$|CMakeTmp/|CMakeScratch/|meson-private/|\\.sconf_temp/|conf_check_)|^/dev/"
      "null$");
  Words files = job.sources;
  append(files, job.inputs);
  files.push_back(job.output);
  return job.reads_input || std::any_of(files.begin(), files.end(), [&](const std::string &path) {
           return pattern.found_in(path);
         });
}

}  // namespace cuda_quirks
