// Feeds the tokenizer and the repairs with damaged texts, for test-fuzz.cmake.
//
//   fuzz ROUNDS GENERATED ORIGINAL
#include <cstdlib>
#include <random>

#include "cuda_quirks_repair.hpp"
#include "system.hpp"
#include "tokens.hpp"

namespace {

std::mt19937 random_bits;  // NOLINT: The same rounds in every run.

std::size_t below(std::size_t limit) { return limit == 0 ? 0 : random_bits() % limit; }

void damage(std::string &text) {
  static const cuda_quirks::Words pieces = {
      "(",          ")",           "<",
      ">",          "{",           "}",
      "[",          ";",           ",",
      ":",          "::",          "...",
      "->",         "\"",          "'",
      "\\",         "\\\n",        "R\"(",
      "R\"x(",      ")x\"",        "/*",
      "*/",         "//",          "\n",
      "\r\n",       "\n#if 0\n",   "\n#else\n",
      "\n#endif\n", "\n# 7 \"a\\", "\n# 99999999999999999999\n",
      "\n# 0\n",    "1'0e+",       "\xef\xbb\xbf",
      " template ", " template<",  " operator ",
      " typename ", " enum ",      " using ",
      " decltype",  "(Kind)k",     {'\0'}};
  const std::size_t at = below(text.size() + 1);
  switch (below(6)) {
    case 0:
      text.erase(at, below(40));
      break;
    case 1:
      text.insert(at, text.substr(below(text.size()), below(200)));
      break;
    case 2:
      text.insert(at, 1, static_cast<char>(below(256)));
      break;
    case 3:
      text.resize(below(4) == 0 ? at : text.size());
      break;
    default:
      text.insert(at, pieces[below(pieces.size())]);
  }
}

void require(bool holds, const char *what, const std::string &text) {
  if (holds) return;
  std::printf("error: %s in\n%s\n", what, text.c_str());
  std::exit(1);
}

void check_tokens(const std::string &text) {
  garbling::Files files;
  std::vector<garbling::Token> tokens;
  std::vector<garbling::Line> lines;
  garbling::Lexer(text, files).read(tokens, lines);
  std::size_t end = 0;
  for (const garbling::Token token : tokens) {
    require(token.size > 0 && token.start >= end, "tokens overlap", text);
    end = std::size_t{token.start} + token.size;
  }
  require(end <= text.size(), "a token is past the end", text);
}

}  // namespace

int main(int count, char **words) {
  if (count != 4) return 2;
  const std::string generated = cuda_quirks::read_file(words[2]);
  const std::string original = cuda_quirks::read_file(words[3]);
  const cuda_quirks::Words toolchains[] = {{"nvcc=11.8", "gcc=12.2"}, {"nvcc=13.3", "gcc=12.2"}};
  long changed = 0;
  for (long round = std::strtol(words[1], nullptr, 10); round > 0; --round) {
    std::string ours = generated, theirs = original;
    for (std::size_t times = below(12); times > 0; --times) damage(below(3) == 0 ? theirs : ours);
    check_tokens(ours);
    const cuda_quirks::Words &toolchain = toolchains[below(2)];
    const cuda_quirks::Repair result = cuda_quirks::repair(ours, theirs, toolchain);
    if (result.changes.empty()) continue;
    ++changed;
    require(std::count(ours.begin(), ours.end(), '\n') ==
                std::count(result.text.begin(), result.text.end(), '\n'),
            "lines have moved", ours);
  }
  std::printf("%ld texts were changed\n", changed);
}
