// Old Thrust believed a function object's result_type, where Thrust 3 looks at what it returns.
// Our copy of transform_iterator.h asks here.
//
// A function object with a typedef of its own may also be seen by sources that compile without us,
// and there transform_iterator<Function, Iterator> must stay what Thrust 3 makes of it. So for such
// a one the result_type becomes the default of the third argument, which makes it another type.
#pragma once
#pragma GCC system_header
#include <thrust/detail/config.h>
#include <thrust/detail/use_default.h>
#include <cuda/std/iterator>
#include <type_traits>

THRUST_NAMESPACE_BEGIN
namespace cuda_quirks_result {

template <class Function, class = void>
constexpr bool is_restored = false;
template <class Function>
constexpr bool is_restored<Function, typename Function::cuda_quirks_restored> = true;

template <class Iterator>
using element = typename ::cuda::std::iterator_traits<Iterator>::value_type;

// Whether <Function> returns just <Result> for an element of <Iterator>.
template <class Function, class Iterator, class Result, class = Result>
constexpr bool returns = false;
template <class Function, class Iterator, class Result>
constexpr bool returns<Function, Iterator, Result,
                       decltype(::std::declval<Function &>()(::std::declval<element<Iterator>>()))> =
    true;

// The default of transform_iterator's third argument.
template <class Function, class Iterator, class = void>
struct default_reference {
  using type = use_default;
};
template <class Function, class Iterator>
struct default_reference<
    Function, Iterator,
    ::std::enable_if_t<!is_restored<Function>, ::std::void_t<typename Function::result_type>>>
    : ::std::conditional<returns<Function, Iterator, typename Function::result_type>, use_default,
                         typename Function::result_type> {};

// The reference type where that argument is use_default. <Deduced> has Thrust 3's answer.
template <class Function, class Iterator, class Deduced, class = void>
struct reference : Deduced {};
template <class Function, class Iterator, class Deduced>
struct reference<Function, Iterator, Deduced, ::std::void_t<typename Function::result_type>> {
  using type = typename Function::result_type;
  static_assert(is_restored<Function> || returns<Function, Iterator, type>,
                "Thrust 3 ignores this function object's result_type. Name it in place of "
                "use_default: thrust::transform_iterator<Function, Iterator, Result>");
};
// It would refer to the iterator's own copy of the element.
template <class Iterator, class Deduced>
struct reference<cuda_quirks_old::identity<>, Iterator, Deduced> {
  using type = element<Iterator>;
};

}  // namespace cuda_quirks_result
THRUST_NAMESPACE_END
