// The program that stands in front of a compiler. It knows no quirk.
//
//   program launch STATE WANTS STATUS COMMAND...   for src/launch; STATUS is that of the command,
//   or - program report STATE                           completes report.json program check ends
//   with 0, which shows that it runs here
//
// In a repaired toolkit a copy of it is the shim for the compiler of its name. The copy called
// "supervise" runs the command of `cuda-quirks build`.
#include "agreement.hpp"

namespace cuda_quirks {
namespace {

[[noreturn]] void refuse(const std::string &text) {
  tell(text);
  _exit(2);
}

// Runs the command. `status` is that of src/launch's own attempt, if it has made one.
[[noreturn]] void stand_in(const State &state, const Command &command, const std::string &status) {
  const Job job(state, command);
  if (job.sources.empty() && job.inputs.empty()) become(job.words(Notes()));
  const Record record = Record::of(state, job);
  Outcome first;
  if (status != "-") {
    first.status = exit_status(std::atoi(status.c_str()));
    first.output = read_file(record.path("out"));
    first.errors = read_file(record.path("err"));
  }
  // Other links may read what is mended, so they wait for that, and it for them.
  std::unique_ptr<Lock> lock;
  const auto agree = [&](const Words &demanded) {
    lock.reset();
    lock.reset(new Lock(state.folder + "/agreeing.lock"));
    const bool mended = Agreement(state).reach(job, demanded);
    lock->share();
    return mended;
  };
  const bool combines = job.links && !job.inputs.empty() && !job.dry;
  const bool agreeing = combines && exists(state.folder + "/agreeing");
  if (agreeing) agree({});
  if (!job.has_compiler()) {
    const Outcome outcome = status == "-" ? run(command.words) : first;
    outcome.release();
    end_like(outcome.status);
  }
  Rescue rescue(state, job);
  rescue.attempt({}, status == "-" ? nullptr : &first);
  // The link may have shown what its objects need; and a source of its own may have got a fix.
  const Words demanded = rescue.rule().notes.values("mend");
  const bool has_fix = !job.sources.empty() && !record.list("has").empty();
  if (combines && (has_fix || !demanded.empty()) && agree(demanded)) {
    Rescue again(state, job);
    again.attempt();
    end_like(again.finish());
  }
  end_like(rescue.finish());
}

// Gives the real compiler the environment that it would have had, so that it does not find us.
void step_aside(const State &state) {
  Words path;
  for (const std::string &folder : split(variable("PATH"), ':')) {
    if (!has(state.notes.values("path"), folder)) path.push_back(folder);
  }
  setenv("PATH", join(path, ":").c_str(), 1);
  for (const Words &line : state.notes.all("variable")) {
    if (variable(line.at(0)) == line.at(1)) setenv(line[0].c_str(), line.at(2).c_str(), 1);
  }
}

[[noreturn]] void supervise(const State &state, const Words &command) {
  // While this lock is held, the folder is not made again for another toolchain.
  struct flock shared = {};
  shared.l_type = F_RDLCK;
  fcntl(open((state.folder + "/in-use").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666), F_SETLKW,
        &shared);
  setenv(Session::name(), make_private_folder(state.folder + "/requests").c_str(), 1);
  int status = 0;
  {
    const Child child;
    if (child.is_me()) become(command);
    status = child.wait();
  }
  Session(state).close();
  end_like(status);
}

// Beside each shim, .real/ has a link to the compiler of that name, and one to the state.
[[noreturn]] void shim(const std::string &self, const Words &arguments) {
  const std::string beside = folder_of(self) + "/.real/";
  const State state(link_target(beside + ".state"));
  const std::string again = " Run cuda-quirks build or env again.";
  if (file_name(self) == "supervise") supervise(state, arguments);
  const std::string compiler = link_target(beside + file_name(self));
  const std::string callers = variable("_CUDA_QUIRKS_SHIMS");
  const std::string mark = "<" + name_for(self) + ">";
  if (contains(callers, mark)) {
    refuse(self + " stands for " + compiler +
           ", which calls it again. Name the real compiler with cuda-quirks build --nvcc PATH.");
  }
  if (!exists(compiler)) refuse(self + " stands for " + compiler + ", which is gone." + again);
  if (!state.notes.has("shim")) {
    refuse(self + " belongs to a repaired toolkit that was moved or is not whole." + again);
  }
  if (file_name(self) == "nvcc") setenv("_CUDA_QUIRKS_SHIMS", (callers + mark).c_str(), 1);
  for (const Words &line : state.notes.all("option")) {
    if (variable(line.at(0)).empty() || variable(line[0]) == line.at(1)) continue;
    Session(state).say(line[0], line[0] +
                                    " was set after the toolkit was made, and has no effect. "
                                    "Set it before cuda-quirks build or env.");
  }
  for (const Words &line : state.notes.all("say")) Session(state).say(line.at(1), line[1]);
  step_aside(state);
  Command command = {current_folder(), "all", {compiler}};
  append(command.words, arguments);
  stand_in(state, command, "-");
}

}  // namespace
}  // namespace cuda_quirks

int main(int count, char **given) {
  using namespace cuda_quirks;
  const Words arguments(given + 1, given + count);
  const std::string self = link_target("/proc/self/exe");
  if (exists(folder_of(self) + "/.real")) shim(self, arguments);
  if (arguments.size() > 4 && arguments[0] == "launch") {
    const Words words(arguments.begin() + 4, arguments.end());
    stand_in(State(arguments[1]), {current_folder(), arguments[2], words}, arguments[3]);
  }
  if (arguments.size() == 2 && arguments[0] == "report") {
    const State state(arguments[1]);
    Session(state).write_report();
    return 0;
  }
  return arguments == Words{"check"} ? 0 : 2;
}
