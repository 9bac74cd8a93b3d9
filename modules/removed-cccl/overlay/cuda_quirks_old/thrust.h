// What Thrust 3 removed from its namespace. These lie in a namespace of their own, so that a
// project which has put back one of them keeps its own.
#pragma once
#pragma GCC system_header
#include <cuda/std/limits>
#include <cuda/std/type_traits>

THRUST_NAMESPACE_BEGIN
namespace cuda_quirks_old {

template <class Argument, class Result>
struct unary_function {
  using argument_type = Argument;
  using result_type = Result;
};

template <class First, class Second, class Result>
struct binary_function {
  using first_argument_type = First;
  using second_argument_type = Second;
  using result_type = Result;
};

// It converts its argument to Value, which cuda::std::identity does not.
template <class Value = void>
struct identity : unary_function<Value, Value> {
  _CCCL_HOST_DEVICE constexpr const Value &operator()(const Value &value) const { return value; }
  _CCCL_HOST_DEVICE constexpr Value &operator()(Value &value) const { return value; }
  _CCCL_HOST_DEVICE constexpr Value &&operator()(Value &&value) const {
    return static_cast<Value &&>(value);
  }
};

template <>
struct identity<void> {
  using is_transparent = void;
  template <class Value>
  _CCCL_HOST_DEVICE constexpr Value &&operator()(Value &&value) const {
    return static_cast<Value &&>(value);
  }
};

template <class Predicate>
struct unary_negate : unary_function<typename Predicate::argument_type, bool> {
  _CCCL_HOST_DEVICE explicit unary_negate(Predicate predicate) : pred(predicate) {}
  _CCCL_EXEC_CHECK_DISABLE
  _CCCL_HOST_DEVICE bool operator()(const typename Predicate::argument_type &value) {
    return !pred(value);
  }
  Predicate pred;
};

template <class Predicate>
struct binary_negate : binary_function<typename Predicate::first_argument_type,
                                       typename Predicate::second_argument_type, bool> {
  _CCCL_HOST_DEVICE explicit binary_negate(Predicate predicate) : pred(predicate) {}
  _CCCL_EXEC_CHECK_DISABLE
  _CCCL_HOST_DEVICE bool operator()(const typename Predicate::first_argument_type &first,
                                    const typename Predicate::second_argument_type &second) {
    return !pred(first, second);
  }
  Predicate pred;
};

// Thrust's own predicates have lost their argument types, so these two do without.
template <class Predicate>
struct negated {
  _CCCL_EXEC_CHECK_DISABLE
  template <class... Values>
  _CCCL_HOST_DEVICE bool operator()(const Values &...values) const {
    return !predicate(values...);
  }
  mutable Predicate predicate;
};

template <class Predicate, class = void>
struct opposite {
  using type = negated<Predicate>;
};
template <class Predicate>
struct opposite<Predicate, ::cuda::std::void_t<typename Predicate::argument_type>> {
  using type = unary_negate<Predicate>;
};
template <class Predicate>
struct opposite<Predicate, ::cuda::std::void_t<typename Predicate::second_argument_type>> {
  using type = binary_negate<Predicate>;
};

template <class Predicate>
_CCCL_HOST_DEVICE typename opposite<Predicate>::type not1(const Predicate &predicate) {
  return typename opposite<Predicate>::type{predicate};
}
template <class Predicate>
_CCCL_HOST_DEVICE typename opposite<Predicate>::type not2(const Predicate &predicate) {
  return typename opposite<Predicate>::type{predicate};
}

template <class Value>
struct numeric_limits : ::cuda::std::numeric_limits<Value> {};

using ::cuda::std::remove_cvref;
using ::cuda::std::remove_cvref_t;
using ::cuda::std::void_t;

}  // namespace cuda_quirks_old
using namespace cuda_quirks_old;
THRUST_NAMESPACE_END
