// What the file of a REPAIR action defines. It is compiled together with interposer.cpp.
#pragma once

#include <string>
#include <vector>

namespace cuda_quirks {

// A remark on one line of the user's code.
struct Remark {
  std::string file;
  unsigned long line;
  std::string text;
};

struct Repair {
  std::string text;             // What the host compiler is to read, if there are changes
  std::vector<Remark> changes;  // What was undone.
  std::vector<Remark> doubts;   // What was left alone, since it could not be told
};

// `generated` is what nvcc wrote for the host compiler, `original` the preprocessed source that it
// read, and `words` the rest of the action.
Repair repair(const std::string &generated, const std::string &original,
              const std::vector<std::string> &words);

}  // namespace cuda_quirks
