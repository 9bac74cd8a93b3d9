// Runs a child as if this process were it: signals go down, and the way it ended comes back.
#pragma once

#include <sys/resource.h>
#include <sys/stat.h>

#include "system.hpp"

namespace cuda_quirks {

namespace detail {

inline volatile pid_t &current_child() {
  static volatile pid_t child = 0;
  return child;
}

// The terminal signals the whole group, so only a signal from a process has to be passed on.
inline void pass_on(int signal, siginfo_t *sender, void * /*context*/) {
  if (current_child() > 0 && sender->si_pid != 0) kill(current_child(), signal);
}

}  // namespace detail

// Calls `start` in a child, which must not return, and gives the status that wait() does.
template <class Start>
int run_child(Start start) {
  const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
  sigset_t held;
  sigset_t before;
  sigemptyset(&held);
  for (const int signal : signals) sigaddset(&held, signal);
  sigprocmask(SIG_BLOCK, &held, &before);
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t child = fork();
  if (child == 0) {
    sigprocmask(SIG_SETMASK, &before, nullptr);
    start();
  } else if (child < 0) {
    std::perror("CudaQuirks: cannot start a process");
    _exit(126);
  }
  detail::current_child() = child;
  struct sigaction passing = {};
  passing.sa_sigaction = detail::pass_on;
  passing.sa_flags = SA_SIGINFO | SA_RESTART;
  struct sigaction saved[NSIG];
  for (const int signal : signals) sigaction(signal, &passing, &saved[signal]);
  sigprocmask(SIG_SETMASK, &before, nullptr);
  int status = 0;
  waitpid(child, &status, 0);
  for (const int signal : signals) sigaction(signal, &saved[signal], nullptr);
  return status;
}

// Ends this process as the child with that status did.
[[noreturn]] inline void end_like(int status) {
  if (WIFSIGNALED(status)) {
    const rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
    _exit(128 + WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

// One run of a command, whose output is held back until it is known to be the last.
class Attempt {
 public:
  explicit Attempt(const Words &command) : errors_(std::tmpfile()), output_(errors_) {
    struct stat first = {};
    struct stat second = {};
    fstat(1, &first);
    fstat(2, &second);
    if (first.st_dev != second.st_dev || first.st_ino != second.st_ino) output_ = std::tmpfile();
    if (errors_ == nullptr || output_ == nullptr) {
      std::perror("CudaQuirks: cannot make a temporary file");
      _exit(126);
    }
    status_ = run_child([&] {
      dup2(fileno(output_), 1);
      dup2(fileno(errors_), 2);
      become(command);
    });
  }
  Attempt(const Attempt &) = delete;
  Attempt &operator=(const Attempt &) = delete;
  ~Attempt() {
    if (output_ != errors_) std::fclose(output_);
    std::fclose(errors_);
  }

  int status() const { return status_; }
  bool failed() const { return WIFEXITED(status_) && WEXITSTATUS(status_) != 0; }

  // The start of its messages, which is where a cause is named.
  std::string errors() const {
    std::string text(1000000, '\0');
    std::rewind(errors_);
    text.resize(std::fread(&text[0], 1, text.size(), errors_));
    return text;
  }

  // Writes its output where it would have gone.
  void release() const {
    if (output_ != errors_) copy(output_, stdout);
    copy(errors_, stderr);
  }

 private:
  static void copy(std::FILE *from, std::FILE *to) {
    char block[65536];
    std::rewind(from);
    while (const std::size_t size = std::fread(block, 1, sizeof block, from)) {
      std::fwrite(block, 1, size, to);
    }
    if (std::fflush(to) != 0) _exit(1);
  }

  std::FILE *errors_;
  std::FILE *output_;
  int status_ = 0;
};

}  // namespace cuda_quirks
