// Stands for cl.exe under Wine. It hands its arguments to the script cl.sh beside it, which runs on
// Linux. Wine cannot wait for such a process, so the answer comes back in files.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>

#ifdef _WIN32
#include <windows.h>

int main(int argc, char **argv) {
  char path[MAX_PATH] = "";
  GetModuleFileNameA(nullptr, path, sizeof path);
  const std::string home = std::string(path).substr(0, std::string(path).rfind('\\') + 1);
  const std::string name = "call" + std::to_string(GetTickCount()), call = home + name;
  {
    std::ofstream arguments(call, std::ios::binary);
    for (int index = 1; index < argc; ++index) arguments << argv[index] << '\n';
  }
  std::string line = "cl.sh " + name;
  STARTUPINFOA startup = {sizeof startup};
  PROCESS_INFORMATION child = {};
  CreateProcessA((home + "cl.sh").c_str(), &line[0], nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                 &startup, &child);
  int status = 1;
  for (int turn = 0; turn < 3000 && !(std::ifstream(call + ".status") >> status); ++turn) Sleep(20);
  std::cout << std::ifstream(call + ".out").rdbuf();
  std::cerr << std::ifstream(call + ".err").rdbuf();
  return status;
}
#endif
