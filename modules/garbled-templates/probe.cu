// Three of these shapes build without a word and go wrong, so the program checks its results.
extern "C" int puts(const char *);

enum Kind : int;
template <Kind kind>
struct Tag {};
template <Kind kind>
bool deduced(Tag<kind>) {
  return true;
}
inline bool deduced(...) { return false; }
enum Kind : int { first };

template <class Value>
struct Base {
  template <class>
  using Result = bool;
  virtual operator bool() { return false; }
};
template <class Value>
struct Derived : Base<Value> {
  operator bool() override { return true; }
};
template <class Value>
bool overridden(Base<Value> &base) {
  return base.operator typename Base<Value>::template Result<Value>();
}
template <class Value>
bool qualified(Base<Value> &base) {
  return base.Base<Value>::operator bool();
}

// Elsewhere this error would hide the results.
#if __CUDACC_VER_MAJOR__ >= 13 || (__CUDACC_VER_MAJOR__ == 12 && __GNUC__ >= 12)
struct Known {
  template <class Value>
  using Same = Value;
};
template <class Value>
Known::Same<Value> same(Value value) {
  return value;
}
#endif

int main() {
  Derived<char> derived;
  const bool chosen = deduced(Tag<first>()), dispatched = overridden<char>(derived);
  const bool kept = !qualified<char>(derived);
  if (!chosen) puts("error: nvcc garbled a template, and the wrong overload ran");
  if (!dispatched) puts("error: nvcc garbled a template, and a virtual call was not virtual");
  if (!kept) puts("error: nvcc garbled a template, and a qualified call was virtual");
  return chosen && dispatched && kept ? 0 : 1;
}
