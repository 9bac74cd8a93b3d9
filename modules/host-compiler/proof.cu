// A host compiler brings its standard library, and nvcc has to read that too.
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <string>

__global__ void kernel(float *values) { values[0] = 1; }

bool draw(std::map<std::string, unsigned> &table) {
  const auto engine = std::make_shared<std::mt19937>();
  const std::function<unsigned()> next = [engine] { return static_cast<unsigned>((*engine)()); };
  return table.emplace("first", next()).second;
}
