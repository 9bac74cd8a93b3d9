// Stands for nvcc's host compiler, and has a quirk repair nvcc's generated source on the way. It is
// built with that quirk's file, and only when a source needs it.
//
//   interposer ARGUMENTS...   as nvcc's -ccbin
//   interposer check          ends with 0, which shows that it runs here
//
// The file "rules" beside it is as the struct Rules says. The file that _CUDA_QUIRKS_REPAIRED names
// is made if anything was changed, and else removed.
#include "cuda_quirks_repair.hpp"
#include "process.hpp"

namespace cuda_quirks {
namespace interposer {

const long most_megabytes = 256;
const std::size_t most_remarks = 20;
const char *const generated_ending = ".cudafe1.cpp";

// One line each.
struct Rules {
  std::string compiler, linker;  // What nvcc would have run
  Words words;                   // For the repair
};

[[noreturn]] void fail(const std::string &text) {
  tell("error: " + text);
  std::exit(1);
}

void warn(const std::string &text) { tell("warning: " + text); }

std::string value_of(const Words &words, const char *option) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at - 1] == option) return words[at];
  }
  return "";
}

Rules read_rules(const std::string &self) {
  const std::string path = self.substr(0, self.rfind('/') + 1) + "rules";
  const Words lines = split(read_file(path), '\n');
  if (lines.size() < 3) fail(path + " is missing or damaged. Configure again.");
  return Rules{lines[0], lines[1], Words(lines.begin() + 2, lines.end() - 1)};
}

long size_of(const std::string &path) {
  struct stat status;
  return stat(path.c_str(), &status) == 0 ? static_cast<long>(status.st_size) : -1;
}

// For a.cu, nvcc writes [tmpxft_<process>-<n>_]a[.compute_<arch>].cudafe1.cpp, from an a.cpp4.ii
// with a lower n.
std::string find_original(const std::string &generated) {
  const std::string whole = generated.substr(0, generated.size() - std::strlen(generated_ending));
  for (const std::string &stem : {whole, whole.substr(0, whole.rfind(".compute_"))}) {
    std::string path = stem + ".cpp4.ii";
    const std::size_t name = path.rfind('/') + 1;
    const std::size_t dash = path.find('-', name);
    const std::size_t rest = path.find('_', dash);
    if (path.compare(name, 7, "tmpxft_") != 0 || rest == nowhere) {
      if (size_of(path) >= 0) return path;
      continue;
    }
    const long own = std::strtol(path.c_str() + dash + 1, nullptr, 10);
    for (long number = std::min(own, 100000L); number >= 0; --number) {
      std::string other = path.substr(0, dash + 1) + std::to_string(number) + path.substr(rest);
      if (size_of(other) >= 0) return other;
    }
  }
  return "";
}

void print(const std::vector<Remark> &remarks, const char *kind) {
  for (std::size_t at = 0; at < remarks.size() && at < most_remarks; ++at) {
    const Remark &remark = remarks[at];
    std::fprintf(stderr, "%s:%lu: %s: CudaQuirks: %s\n", remark.file.c_str(), remark.line, kind,
                 remark.text.c_str());
  }
  if (remarks.size() > most_remarks) {
    std::fprintf(stderr, "CudaQuirks: and %zu more\n", remarks.size() - most_remarks);
  }
}

// Reads the generated file into `text`, and says what cannot be repaired. Returns false if all.
bool read_and_repair(const std::string &path, const Rules &rules, std::string &text,
                     Repair &result) {
  const std::string source = find_original(path);
  if (std::max(size_of(path), size_of(source)) > most_megabytes * 1024 * 1024) {
    warn(path + " is not repaired: the limit is " + std::to_string(most_megabytes) + " MB.");
    return false;
  }
  text = read_file(path);
  const std::string original = read_file(source);
  if (text.empty() || original.empty()) {
    warn(path + " is not repaired: it or its *.cpp4.ii cannot be read.");
    return false;
  }
  result = repair(text, original, rules.words);
  print(result.doubts, "warning");
  return true;
}

void store(const std::string &path, const std::string &text) {
  if (!write_file(path, text)) fail("cannot write " + path + ": " + std::strerror(errno));
}

// Whether the compiler refused the code, and did not just run out of something.
bool refused(const Outcome &attempt) {
  for (const char *accident : {"fatal error", "internal compiler error", "out of memory",
                               "memory exhausted", "due to signal"}) {
    if (contains(attempt.errors, accident)) return false;
  }
  return attempt.failed();
}

// Runs the command on the repaired file. Code that builds only as nvcc garbles it goes on building.
[[noreturn]] void compile(const Words &command, const std::string &path, const Rules &rules) {
  std::string generated;
  Repair result;
  const std::string mark = variable("_CUDA_QUIRKS_REPAIRED");
  std::remove(mark.c_str());
  if (!read_and_repair(path, rules, generated, result) || result.changes.empty()) become(command);
  store(path, result.text);
  const Outcome repaired = run(command);
  if (refused(repaired)) {
    store(path, generated);
    const Outcome garbled = run(command);
    if (garbled.passed()) {
      garbled.release();
      print(result.changes, "warning");
      const std::string &errors = repaired.errors;
      const std::size_t start = errors.rfind('\n', errors.find("error")) + 1;
      warn("that is not repaired, since the host compiler then refuses the code: " +
           errors.substr(start, errors.find('\n', start) - start));
      end_like(0);
    }
  }
  if (!mark.empty()) write_file(mark, "");
  repaired.release();
  end_like(repaired.status);
}

int interpose(const std::string &self, const Words &arguments) {
  if (arguments == Words{"check"}) return 0;
  const Rules rules = read_rules(self);
  const std::string output = value_of(arguments, "-o");
  Words command{has(arguments, "-c") || has(arguments, "-E") ? rules.compiler : rules.linker};
  std::string generated;
  for (const std::string &word : arguments) {
    command.push_back(word);
    if (ends_with(word, generated_ending) && word != output) generated = word;
  }
  if (generated.empty()) become(command);
  compile(command, generated, rules);
}

}  // namespace interposer
}  // namespace cuda_quirks

int main(int count, char **words) {
  return cuda_quirks::interposer::interpose(words[0], cuda_quirks::Words(words + 1, words + count));
}
