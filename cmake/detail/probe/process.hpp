// Runs work in a child process that can be given up on: a hung driver may never let it die.
#pragma once

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "driver.hpp"

namespace gpu_tool {

// Becomes the command. Returns only if it cannot be started.
inline int become(char **command) {
  execvp(command[0], command);
  std::perror(command[0]);
  return 127;
}

inline void set_variable(const char *name, const std::string &value) {
  setenv(name, value.c_str(), 1);
}

// Returns what `work` returns or prints. If that takes too long, a "timeout" state ends the text.
template <class Work>
std::string within(int seconds, Work work) {
  int ends[2] = {-1, -1};
  const pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0) return "state error\nreason could not start a process\n";
  if (child == 0) {
    // The child must not keep our caller's pipes open.
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    close(ends[0]);
    close(ends[1]);
    std::fputs(work().c_str(), stdout);
    std::fflush(stdout);
    _exit(0);
  }
  close(ends[1]);
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::seconds(seconds);
  std::string text;
  for (;;) {
    if (Clock::now() > deadline) {
      kill(child, SIGKILL);
      text += "\nstate timeout\nreason no answer in " + std::to_string(seconds) + " seconds\n";
      break;
    }
    pollfd watched = {ends[0], POLLIN, 0};
    if (poll(&watched, 1, 100) <= 0) continue;
    char buffer[4096];
    const ssize_t size = read(ends[0], buffer, sizeof buffer);
    if (size > 0) {
      text.append(buffer, static_cast<std::size_t>(size));
    } else if (waitpid(child, nullptr, WNOHANG) != 0) {
      break;  // Reaped, so that the test which this process becomes has no stray child.
    } else {
      poll(nullptr, 0, 2);
    }
  }
  close(ends[0]);
  return text;
}

inline std::string ask_driver(int seconds) { return within(seconds, describe_driver); }

inline std::string run_within(int seconds, char **command) {
  return within(seconds, [&] {
    become(command);
    return std::string();
  });
}

}  // namespace gpu_tool
