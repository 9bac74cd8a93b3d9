// The lines of the patched cast.h, with just enough around them to be used.
#include <utility>

template <class Value>
struct Caster {
  template <class>
  using cast_op_type = Value *;
  operator Value *() { return nullptr; }
};
template <class Value>
using make_caster = Caster<Value>;

#include "cuda_quirks_excerpt.h"

char *from_lvalue(Caster<char> &caster) { return cast_op<char>(caster); }
char *from_rvalue(Caster<char> &caster) { return cast_op<char>(std::move(caster)); }
