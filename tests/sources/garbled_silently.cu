// Builds without a word on nvcc 11.8, and prints the wrong numbers.
#include <cstdio>

namespace shapes {
enum class Kind : int;
template <Kind kind>
struct Tag {};
template <Kind kind>
int pick(Tag<kind>) {
  return 1;
}
inline int pick(...) { return 0; }
enum class Kind : int { round };
}  // namespace shapes

template <class Value>
struct Base {
  virtual operator int() { return 0; }
};
template <class Value>
struct Derived : Base<Value> {
  operator int() override { return 1; }
};
template <class Value>
int both(Base<Value> &base) {
  return 10 * base.operator int() + base.Base<Value>::operator int();
}

int main() {
  Derived<char> derived;
  std::printf("overload %d, calls %d, line %d, %s\n", pick(shapes::Tag<shapes::Kind::round>()),
              both<char>(derived), __builtin_LINE(), "Tag< (Kind)kind> base.Base::operator int");
}
