// Looks like garbled_silently.cu, but here the cast and the qualifier are the author's.
enum class Kind : int;
template <Kind kind>
struct Tag {};
template <int kind>
int pick(Tag<(Kind)kind>) {
  return 1;
}
inline int pick(...) { return 0; }
enum class Kind : int { round };

template <class Value>
struct Base {
  virtual operator int() { return 0; }
};
template <class Value>
struct Derived : Base<Value> {
  operator int() override { return 1; }
};
template <class Value>
int convert(Base<Value> &base) {
  return base.Base<Value>::operator int();
}

int main() {
  Derived<char> derived;
  return pick(Tag<Kind::round>()) + convert<char>(derived);
}
