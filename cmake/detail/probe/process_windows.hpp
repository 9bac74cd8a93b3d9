// process.hpp for Windows, where a command is one line of text and a process cannot fork.
#pragma once

#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>

namespace gpu_tool {

// The end of our own command line that holds `command`, which is the end of argv. Taking it as it
// stands keeps its quotes, and the characters that the narrow argv has lost.
inline std::wstring line_of(char **command) {
  int before = __argc;
  for (; *command != nullptr; ++command) --before;
  const wchar_t *next = GetCommandLineW();
  for (; before > 0; --before) {
    bool quoted = false, escaped = false;
    for (; *next != 0 && (quoted || (*next != L' ' && *next != L'\t')); ++next) {
      if (*next == L'"' && !escaped) quoted = !quoted;
      escaped = *next == L'\\' && !escaped;
    }
    while (*next == L' ' || *next == L'\t') ++next;
  }
  return next;
}

// Starts `line`, writing to `output` and `error`. Returns its process, or null.
inline HANDLE start(std::wstring line, HANDLE output, HANDLE error) {
  STARTUPINFOW startup = STARTUPINFOW();
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = output;
  startup.hStdError = error;
  PROCESS_INFORMATION child = PROCESS_INFORMATION();
  if (!CreateProcessW(nullptr, &line[0], nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                      &child)) {
    return nullptr;
  }
  CloseHandle(child.hThread);
  return child.hProcess;
}

inline void let_inherit(bool allowed) {
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    SetHandleInformation(GetStdHandle(stream), HANDLE_FLAG_INHERIT,
                         allowed ? HANDLE_FLAG_INHERIT : 0);
  }
}

// Runs the command in our place, and returns its status.
inline int become(char **command) {
  let_inherit(true);
  const HANDLE child =
      start(line_of(command), GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE));
  DWORD status = 127;
  if (child == nullptr) {
    std::fprintf(stderr, "%s: cannot be started (error %lu)\n", command[0], GetLastError());
  } else {
    WaitForSingleObject(child, INFINITE);
    GetExitCodeProcess(child, &status);
  }
  return static_cast<int>(status);
}

inline void set_variable(const char *name, const std::string &value) {
  SetEnvironmentVariableA(name, value.c_str());
}

// Returns what `line` prints. If that takes too long, a "timeout" state ends the text.
inline std::string within(int seconds, const std::wstring &line) {
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  HANDLE reading = nullptr, writing = nullptr, child = nullptr;
  // The child must not keep our caller's pipes open.
  let_inherit(false);
  if (CreatePipe(&reading, &writing, &inherited, 0)) child = start(line, writing, writing);
  if (child == nullptr) return "state error\nreason could not start a process\n";
  const DWORD started = GetTickCount();
  std::string text;
  for (bool ended = false; !ended;) {
    ended = WaitForSingleObject(child, 20) == WAIT_OBJECT_0;
    char letter = 0;
    DWORD size = 0;
    PeekNamedPipe(reading, nullptr, 0, nullptr, &size, nullptr);
    for (DWORD read = 0; size > 0 && ReadFile(reading, &letter, 1, &read, nullptr); --size) {
      if (letter != '\r') text += letter;
    }
    if (!ended && (GetTickCount() - started) / 1000 >= static_cast<DWORD>(seconds)) {
      TerminateProcess(child, 1);
      text += "\nstate timeout\nreason no answer in " + std::to_string(seconds) + " seconds\n";
      ended = true;
    }
  }
  for (const HANDLE handle : {reading, writing, child}) CloseHandle(handle);
  return text;
}

inline std::string ask_driver(int seconds) {
  std::wstring self(32768, L' ');
  self.resize(GetModuleFileNameW(nullptr, &self[0], static_cast<DWORD>(self.size())));
  return within(seconds, L'"' + self + L"\" describe 0");
}

inline std::string run_within(int seconds, char **command) {
  return within(seconds, line_of(command));
}

}  // namespace gpu_tool
