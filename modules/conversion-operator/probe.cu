// The shape of pybind11's cast_op.
template <class Value>
struct Caster {
  template <class>
  using result = Value *;
  operator Value *() { return nullptr; }
};
template <class Value>
using CasterFor = Caster<Value>;

template <class Value>
typename CasterFor<Value>::template result<Value> convert(CasterFor<Value> &caster) {
  return caster.operator typename CasterFor<Value>::template result<Value>();
}

char *use(Caster<char> &caster) { return convert<char>(caster); }
