// Stands for nvcc's host compiler, and has a quirk repair nvcc's generated source on the way.
//
//   interposer ARGUMENTS...                        as nvcc's -ccbin
//   interposer --cuda-quirks-launch COMMAND...     runs an nvcc command with itself as the -ccbin
//   interposer --cuda-quirks-check                 ends with 0, which shows that it runs here
//
// With --cuda-quirks-examine among the ARGUMENTS it compiles nothing, and fails if there is
// anything to say of the source. The file "rules" beside it is as the struct Rules says.
#include <algorithm>

#include "child.hpp"
#include "cuda_quirks_repair.hpp"
#include "notes.hpp"

namespace cuda_quirks {
namespace interposer {

const long most_megabytes = 256;
const std::size_t most_remarks = 20;
const char *const generated_ending = ".cudafe1.cpp";
const std::size_t nowhere = std::string::npos;

// One line each.
struct Rules {
  std::string compiler, linker;  // What nvcc would have run
  std::string replaced;          // The -ccbin that it would have had, if any
  Words words;                   // For the repair
};

[[noreturn]] void fail(const std::string &text) {
  std::fprintf(stderr, "CudaQuirks: error: %s\n", text.c_str());
  std::exit(1);
}

void warn(const std::string &text) {
  std::fprintf(stderr, "CudaQuirks: warning: %s\n", text.c_str());
}

bool has(const Words &words, const char *word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::string value_of(const Words &words, const char *option) {
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at - 1] == option) return words[at];
  }
  return "";
}

Rules read_rules(const std::string &self) {
  const std::string path = self.substr(0, self.rfind('/') + 1) + "rules";
  std::string text;
  const Words lines = read_file(path, text) ? split(text, '\n') : Words();
  if (lines.size() < 4) fail(path + " is missing or damaged. Configure again.");
  return Rules{lines[0], lines[1], lines[2], Words(lines.begin() + 3, lines.end() - 1)};
}

// Returns the words without those that name a host compiler, and sets `named` to the last such.
Words without_host(const Words &words, std::string &named) {
  Words kept;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t equals = words[at].find('=');
    const std::string name = words[at].substr(0, equals);
    if (name != "-ccbin" && name != "--compiler-bindir") {
      kept.push_back(words[at]);
    } else if (equals != nowhere) {
      named = words[at].substr(equals + 1);
    } else if (++at < words.size()) {
      named = words[at];
    }
  }
  return kept;
}

// nvcc warns of a second -ccbin, so the others go. The command may begin with more launchers.
[[noreturn]] void launch(const std::string &self, const Rules &rules, const Words &command) {
  if (value_of(command, "-x") != "cu") become(command);
  std::string named;
  Words changed = without_host(command, named);
  if (named != rules.replaced) {
    warn("nvcc's output is not repaired: the configure did not foresee the host compiler '" +
         named + "'. Name it in CMAKE_CUDA_HOST_COMPILER.");
    become(command);
  }
  const char *flags = std::getenv("NVCC_PREPEND_FLAGS");
  if (flags != nullptr && std::strpbrk(flags, "\"'\\") == nullptr) {
    std::string kept;
    for (const std::string &word : without_host(split(flags, ' '), named)) kept += word + " ";
    setenv("NVCC_PREPEND_FLAGS", kept.c_str(), 1);
  }
  changed.push_back("-ccbin=" + self);
  become(changed);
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
  std::string original;
  if (std::max(size_of(path), size_of(source)) > most_megabytes * 1024 * 1024) {
    warn(path + " is not repaired: the limit is " + std::to_string(most_megabytes) + " MB.");
    return false;
  }
  text.reserve(static_cast<std::size_t>(size_of(path) + 1));
  original.reserve(static_cast<std::size_t>(size_of(source) + 1));
  if (!read_file(path, text) || !read_file(source, original)) {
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
bool refused(const Attempt &attempt) {
  const std::string errors = attempt.errors();
  for (const char *accident : {"fatal error", "internal compiler error", "out of memory",
                               "memory exhausted", "due to signal"}) {
    if (errors.find(accident) != nowhere) return false;
  }
  return attempt.failed();
}

// Runs the command on the repaired file. Code that builds only as nvcc garbles it goes on building.
[[noreturn]] void compile(const Words &command, const std::string &path, const Rules &rules) {
  std::string generated;
  Repair result;
  if (!read_and_repair(path, rules, generated, result) || result.changes.empty()) become(command);
  store(path, result.text);
  const Attempt repaired(command);
  if (refused(repaired)) {
    store(path, generated);
    const Attempt garbled(command);
    if (garbled.status() == 0) {
      garbled.release();
      print(result.changes, "warning");
      const std::string errors = repaired.errors();
      const std::size_t start = errors.rfind('\n', errors.find("error")) + 1;
      warn("that is not repaired, since the host compiler then refuses the code: " +
           errors.substr(start, errors.find('\n', start) - start));
      end_like(0);
    }
  }
  repaired.release();
  end_like(repaired.status());
}

// Says what a repair would do. Returns the status: 0 if there is nothing to say.
int examine(const std::string &path, const Rules &rules) {
  std::string generated;
  Repair result;
  if (!read_and_repair(path, rules, generated, result)) return 1;
  print(result.changes, "error");
  return result.changes.empty() && result.doubts.empty() ? 0 : 1;
}

int run(const std::string &self, const Words &arguments) {
  if (arguments == Words{"--cuda-quirks-check"}) return 0;
  const Rules rules = read_rules(self);
  if (arguments.size() > 1 && arguments[0] == "--cuda-quirks-launch") {
    launch(self, rules, Words(arguments.begin() + 1, arguments.end()));
  }
  const char *const option = "--cuda-quirks-examine";
  const bool examining = has(arguments, option);
  const std::string output = value_of(arguments, "-o");
  // An empty source for the device leaves nvcc little to do but write the host's.
  if (examining && ends_with(output, ".cpp1.ii")) return write_file(output, "\n") ? 0 : 1;

  Words command{has(arguments, "-c") || has(arguments, "-E") ? rules.compiler : rules.linker};
  std::string generated;
  for (const std::string &word : arguments) {
    if (word != option) command.push_back(word);
    if (ends_with(word, generated_ending) && word != output) generated = word;
  }
  if (generated.empty()) become(command);
  if (examining) return examine(generated, rules);
  compile(command, generated, rules);
}

}  // namespace interposer
}  // namespace cuda_quirks

int main(int count, char **words) {
  return cuda_quirks::interposer::run(words[0], cuda_quirks::Words(words + 1, words + count));
}
