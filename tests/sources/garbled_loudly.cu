// Valid C++ that GCC refuses once nvcc has rewritten it.
template <class Value>
struct Caster {
  template <class>
  using Result = int;
  operator int() { return 1; }
};
template <class Value>
int by_member_template(Caster<Value> &caster) {
  return caster.operator typename Caster<Value>::template Result<Value>();
}
template <class Reference>
int by_reference(Reference &&caster) {
  return caster.operator int();
}

struct Known {
  template <class Value>
  using Same = Value;
};
template <class Value>
Known::Same<Value> same(Value value) {
  return value;
}

int main() {
  Caster<char> caster;
  return by_member_template(caster) + by_reference(caster) + same(1) - 3;
}
