// The lines of the patched pybind11.h, with just enough around them to be used. As there, the enums
// have no definition until the class has been read.
#include <utility>

namespace detail {
enum op_id : int;
enum op_type : int;
template <op_id id, op_type ot, class L, class R>
struct op_;
}  // namespace detail

template <class Bound>
struct class_ {
#include "cuda_quirks_excerpt.h"
};

namespace detail {
enum op_id : int { op_add };
enum op_type : int { op_l };
template <op_id id, op_type ot, class L, class R>
struct op_ {
  template <class Class, class... Extra>
  void execute(Class &, const Extra &...) const {}
  template <class Class, class... Extra>
  void execute_cast(Class &, const Extra &...) const {}
};
}  // namespace detail

void attach(class_<int> &bound) {
  const detail::op_<detail::op_add, detail::op_l, int, int> sum{};
  bound.def(sum).def_cast(sum, "extra");
}
