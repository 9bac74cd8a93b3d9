// The one place that detects GPUs: for cuda_quirks_check_gpu, `native`, and GPU tests.
//   gpu_tool query SECONDS
//   gpu_tool describe 0   (the same, with no limit)
//   gpu_tool limit SECONDS COMMAND...
//   gpu_tool test SECONDS GPUS REQUIRED COMMAND...
#include <algorithm>
#include <cctype>
#include <iostream>
#include <vector>

#include "driver.hpp"

#ifdef _WIN32
#include "process_windows.hpp"
#else
#include "process.hpp"
#endif

namespace {

std::string variable(const std::string &name) {
  const char *value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

std::vector<std::string> split(const std::string &text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

std::vector<std::string> values(const std::string &text, const std::string &key) {
  std::vector<std::string> found;
  for (const std::string &line : split(text, '\n')) {
    if (line.rfind(key + " ", 0) == 0) found.push_back(line.substr(key.size() + 1));
  }
  return found;
}

std::size_t number(const std::string &text) { return std::strtoul(text.c_str(), nullptr, 10); }

int complain(const std::string &text) {
  std::cout << "CudaQuirks: " << text << std::endl;
  return 1;
}

// Narrows CUDA_VISIBLE_DEVICES to the GPUs that CTest allocated. Their ids count the visible ones.
bool select_devices(std::size_t count) {
  const std::vector<std::string> visible = split(variable("CUDA_VISIBLE_DEVICES"), ',');
  std::string selected;
  for (std::size_t group = 0; group < number(variable("CTEST_RESOURCE_GROUP_COUNT")); ++group) {
    const std::string share = variable("CTEST_RESOURCE_GROUP_" + std::to_string(group) + "_GPUS");
    if (share.rfind("id:", 0) != 0) continue;
    const std::size_t index = number(share.substr(3));
    if (index >= count) return false;
    selected += "," + (index < visible.size() ? visible[index] : std::to_string(index));
  }
  if (!selected.empty()) gpu_tool::set_variable("CUDA_VISIBLE_DEVICES", selected.substr(1));
  return true;
}

int run_test(int seconds, std::size_t wanted, std::string required, char **command) {
  const std::string from_environment = variable("CUDA_QUIRKS_REQUIRE_GPU");
  if (!from_environment.empty()) required = from_environment;
  for (char &letter : required) letter = static_cast<char>(std::toupper(letter));
  const auto is = [&](const char *words) {
    const std::vector<std::string> list = split(words, ' ');
    return std::find(list.begin(), list.end(), required) != list.end();
  };
  if (!is("1 ON YES TRUE Y 0 OFF NO FALSE N")) {
    return complain("CUDA_QUIRKS_REQUIRE_GPU is '" + from_environment +
                    "'. Valid values: ON, OFF.");
  }

  const std::string answer = gpu_tool::ask_driver(seconds);
  const std::vector<std::string> states = values(answer, "state");
  const std::vector<std::string> reasons = values(answer, "reason");
  const std::string state = states.empty() ? "error" : states.back();
  const std::size_t count = values(answer, "device").size();
  std::string reason = reasons.empty() ? "the driver query crashed" : reasons.back();
  if (state == "ok" && count >= wanted) {
    if (select_devices(count)) return gpu_tool::become(command);
    return complain("the resource file names a GPU beyond the " + std::to_string(count) +
                    " visible. Number the gpus in it from 0.");
  }
  if (state == "ok") {
    reason = "it needs " + std::to_string(wanted) + " GPUs and sees " + std::to_string(count);
  } else if (state != "no-driver" && state != "no-device") {
    return complain("the GPU is unusable (" + state + "): " + reason + ". Try nvidia-smi.");
  }
  if (is("1 ON YES TRUE Y")) return complain("CUDA_QUIRKS_REQUIRE_GPU is on, and " + reason + ".");
  // CTest knows a skip by this text, since any exit code could be a failing test's own.
  return complain("GPU test skipped: " + reason + ".");
}

}  // namespace

int main(int argc, char **argv) {
  const std::string verb = argc > 2 ? argv[1] : "";
  const int seconds = argc > 2 ? static_cast<int>(number(argv[2])) : 0;
  if (verb == "query") {
    std::cout << gpu_tool::ask_driver(seconds);
  } else if (verb == "describe") {
    std::cout << gpu_tool::describe_driver();
  } else if (verb == "limit" && argc > 3) {
    std::cout << gpu_tool::run_within(seconds, argv + 3);
  } else if (verb == "test" && argc > 5) {
    int first = 5;
    while (first + 1 < argc && *argv[first] == '\0') ++first;
    return run_test(seconds, number(argv[3]), argv[4], argv + first);
  } else {
    return complain("gpu_tool is run by CudaQuirks; it takes query, limit or test.");
  }
  return 0;
}
