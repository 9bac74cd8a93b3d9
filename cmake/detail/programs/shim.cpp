// Stands for nvcc, or for a host compiler, in a repaired toolkit. It knows no quirk: the engine
// judges each new set of flags and answers with a rule, which apply/shim_rules.cmake describes.
// Under the name "supervise" it runs the command of `cuda-quirks build`.
#include <sys/file.h>

#include "clues.hpp"
#include "command_line.hpp"
#include "session.hpp"

namespace cuda_quirks {
namespace {

std::string link_target(const std::string &path) {
  char target[PATH_MAX];
  const ssize_t size = readlink(path.c_str(), target, sizeof target);
  return {target, static_cast<std::size_t>(size < 0 ? 0 : size)};
}

[[noreturn]] void refuse(const std::string &text) {
  std::fprintf(stderr, "CudaQuirks: %s\n", text.c_str());
  _exit(2);
}

// The text with the toolkit's links named as what they lead to.
std::string restored(const std::vector<Words> &links, std::string text) {
  for (const Words &link : links) {
    if (text.find(link.at(0)) != std::string::npos) text = move_folder(text, link[0], link.at(1));
  }
  return text;
}

// Gives the real compiler the environment that it would have had, so that it does not find us.
void step_aside(const Toolkit &toolkit) {
  const Words ours = toolkit.notes.values("path");
  Words path;
  for (const std::string &folder : split(variable("PATH"), ':')) {
    if (std::find(ours.begin(), ours.end(), folder) == ours.end()) path.push_back(folder);
  }
  setenv("PATH", join(path, ':').c_str(), 1);
  for (const Words &line : toolkit.notes.all("variable")) {
    if (variable(line.at(0)) == line.at(1)) setenv(line[0].c_str(), line.at(2).c_str(), 1);
  }
}

// Whether a host compiler's job can see the toolkit. Any other is none of our business.
bool concerns_cuda(const Toolkit &toolkit, const Job &job) {
  for (const std::string &folder : job.folders) {
    if (exists(folder + "/cuda_runtime_api.h")) return true;
  }
  for (const std::string &option : job.options) {
    const std::string name = split(option, '/').back();
    if (starts_with(name, "-lcu") || starts_with(name, "libcu")) return true;
  }
  return toolkit.notes.has("ambient");
}

class Shim {
 public:
  Shim(const Toolkit &toolkit, std::string compiler, bool is_nvcc, const CommandLine &line)
      : toolkit_(toolkit),
        compiler_(std::move(compiler)),
        is_nvcc_(is_nvcc),
        line_(line),
        job_(line) {}

  [[noreturn]] void run() const {
    const bool concerned = is_nvcc_ || concerns_cuda(toolkit_, job_);
    // Any link may come to need CUDA through a library, and is looked at if it fails.
    if (!job_.has_inputs || !(concerned || (job_.links && job_.repeatable))) {
      become(command(Notes()));
    }
    Notes rule = concerned ? shared_rule() : Notes();
    // A listing names the originals of patched copies, so that ccache and make watch those.
    if (!job_.lists && depends_on_sources(rule)) rule = judge({}, Notes());
    const Session session(toolkit_);
    session.enter(toolkit_.notes);
    if (!job_.repeatable || rule.has("stop")) {
      session.enter(rule);
      if (rule.has("stop")) refuse(rule.value("stop"));
      become(command(rule));
    }
    Words failures;
    while (true) {
      const Attempt attempt(command(rule));
      if (attempt.failed() && failures.size() < 12) {
        failures.push_back(attempt.errors());
        const Notes next = judge(failures, rule);
        const bool again = next.has("report") && command(next) != command(rule);
        if (next.has("report")) rule = next;
        if (again && !rule.has("stop")) continue;
      }
      if (attempt.status() == 0) name_originals(rule);
      attempt.release();
      if (rule.has("report")) session.enter(rule);
      if (rule.has("stop")) refuse(rule.value("stop"));
      end_like(attempt.status());
    }
  }

 private:
  Words command(const Notes &rule) const {
    std::map<std::string, Words> replacements;
    for (const Words &line : rule.all("replace")) {
      replacements[line.at(0)] = Words(line.begin() + 1, line.end());
    }
    const std::vector<Words> links = toolkit_.notes.all("link");
    const auto edit = [&](const CommandLine::Item &item, Words &words) {
      if (!replacements.empty()) {
        const auto found = replacements.find(restored(links, join(as_judged(item), ' ')));
        if (found != replacements.end()) {
          words = found->second;
          return true;
        }
      }
      for (const std::string &word : item.words) words.push_back(restored(links, word));
      return words != item.words;
    };
    Words words = rule.has("compiler") ? rule.values("compiler") : Words{compiler_};
    for (const Words &part : {rule.values("first"), line_.edited(edit, toolkit_.state + "/rules"),
                              rule.values("last")}) {
      words.insert(words.end(), part.begin(), part.end());
    }
    return words;
  }

  bool depends_on_sources(const Notes &rule) const {
    Words files = rule.values("forced");
    files.insert(files.end(), job_.sources.begin(), job_.sources.end());
    return rule.has("ask") || Clues(rule).found_from(files);
  }

  std::string purpose() const {
    const bool plain_c = !job_.sources.empty() && ends_with(job_.sources[0], ".c") &&
                         compiler_.find("++") == std::string::npos;
    return std::string(is_nvcc_  ? "CUDA"
                       : plain_c ? "C"
                                 : "CXX") +
           (job_.sources.empty() ? "" : ";compiles") + (job_.links ? ";links" : "");
  }

  // Has the engine write a rule, in the folder that is returned.
  std::string request(bool own, const Words &failures, const Notes &tried) const {
    std::string folder = make_private_folder(toolkit_.state + "/requests");
    const Words &options = own ? job_.options : job_.shared;
    write_file(folder + "/compiler", compiler_);
    write_file(folder + "/purpose", purpose());
    write_file(folder + "/options", restored(toolkit_.notes.all("link"), join(options, '\n')));
    write_file(folder + "/sources", own ? join(job_.sources, '\n') : "");
    write_file(folder + "/failures", join(failures, '\1'));
    write_file(folder + "/tried", tried.value("tries"));
    toolkit_.ask("rule", folder);
    return folder;
  }

  // The rule for this command's own sources, after the attempts that ended in `failures`.
  Notes judge(const Words &failures, const Notes &tried) const {
    const std::string folder = request(true, failures, tried);
    Notes rule;
    rule.read(folder + "/rule");
    remove_folder(folder);
    return rule;
  }

  static bool read_current(Notes &rule, const std::string &path) {
    if (!rule.read(path)) return false;
    const std::vector<Words> watched = rule.all("watch");
    return std::all_of(watched.begin(), watched.end(),
                       [](const Words &line) { return time_of(line.at(0)) == line.at(1); });
  }

  // The rule for all commands with these flags. Of parallel compiles, one asks and the rest wait.
  Notes shared_rule() const {
    Words key = job_.shared;
    key.insert(key.end(), {compiler_, purpose()});
    for (const std::string &name : toolkit_.notes.values("environment")) {
      key.push_back(variable(name));
    }
    const std::string path = toolkit_.state + "/rules/" + name_for(join(key, '\0'));
    Notes rule;
    if (read_current(rule, path)) return rule;
    const int lock = open((path + ".lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666);
    flock(lock, LOCK_EX);
    if (!read_current(rule, path)) {
      const std::string folder = request(false, {}, Notes());
      rule.read(folder + "/rule");
      std::rename((folder + "/rule").c_str(), path.c_str());
      remove_folder(folder);
    }
    close(lock);
    return rule;
  }

  // A copy of ours is made again from its original, so that is what the object depends on.
  void name_originals(const Notes &rule) const {
    std::vector<Words> copies = rule.all("copy");
    std::string text;
    if (copies.empty() || !read_file(job_.dependency_file, text)) return;
    for (Words &copy : copies) {
      for (std::string &path : copy) {
        Words parts = split(path, ' ');
        for (std::size_t index = 0; index + 1 < parts.size(); ++index) parts[index] += '\\';
        path = join(parts, ' ');
      }
    }
    write_file(job_.dependency_file, restored(copies, text));
  }

  const Toolkit &toolkit_;
  std::string compiler_;
  bool is_nvcc_;
  const CommandLine &line_;
  Job job_;
};

[[noreturn]] void supervise(const Toolkit &toolkit, const Words &command) {
  // While this lock is held, the folder is not made again for another toolchain.
  struct flock shared = {};
  shared.l_type = F_RDLCK;
  fcntl(open((toolkit.state + "/in-use").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666), F_SETLKW,
        &shared);
  setenv(Session::name(), make_private_folder(toolkit.state + "/requests").c_str(), 1);
  const int status = run_child([&] { become(command); });
  Session(toolkit).close();
  end_like(status);
}

}  // namespace
}  // namespace cuda_quirks

int main(int count, char **given) {
  using namespace cuda_quirks;
  const Words arguments(given + 1, given + count);
  // Beside each shim, .real/ has a link to the compiler of that name, and one to the state.
  const std::string self = link_target("/proc/self/exe");
  const std::string name = split(self, '/').back();
  if (name == "unplaced") return 0;
  const std::string beside = self.substr(0, self.size() - name.size()) + ".real/";
  Toolkit toolkit;
  toolkit.state = link_target(beside + ".state");
  if (!toolkit.notes.read(toolkit.state + "/notes")) {
    refuse(self +
           " belongs to a repaired toolkit that was moved or is not whole. Run "
           "cuda-quirks build or env again.");
  }
  if (name == "supervise") supervise(toolkit, arguments);

  const std::string compiler = link_target(beside + name);
  const std::string callers = variable("_CUDA_QUIRKS_CALLERS");
  const std::string mark = "<" + name_for(self) + ">";
  if (callers.find(mark) != std::string::npos) {
    refuse(self + " stands for " + compiler +
           ", which calls it again. Name the real compiler "
           "with cuda-quirks build --nvcc PATH.");
  }
  if (!exists(compiler)) {
    refuse(self + " stands for " + compiler +
           ", which is gone. Run cuda-quirks build or env again.");
  }
  if (name == "nvcc") setenv("_CUDA_QUIRKS_CALLERS", (callers + mark).c_str(), 1);
  for (const Words &line : toolkit.notes.all("option")) {
    if (variable(line.at(0)).empty() || variable(line[0]) == line.at(1)) continue;
    Session(toolkit).say(line[0], line[0] +
                                      " was set after the toolkit was made, and has no effect. "
                                      "Set it before cuda-quirks build or env.");
  }
  step_aside(toolkit);
  const CommandLine line(arguments);
  Shim(toolkit, compiler, name == "nvcc", line).run();
}
