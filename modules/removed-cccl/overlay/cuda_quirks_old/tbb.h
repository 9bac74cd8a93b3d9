// TBB's reduce_by_key was the one algorithm that summed in its operator's result_type.
#pragma once
#pragma GCC system_header
#include <cuda_quirks_old/result_type.h>

THRUST_NAMESPACE_BEGIN
namespace system::tbb::detail::reduce_by_key_detail {
template <class Iterator, class Function>
struct partial_sum_type<Iterator, Function,
                        ::std::enable_if_t<cuda_quirks_result::has_result_type<Function>::value>> {
  using type = typename Function::result_type;
  // A function object with a typedef of its own may be shared with sources that compile without us.
  static_assert(cuda_quirks_result::is_restored<Function>::value ||
                    ::std::is_same_v<type, cuda_quirks_result::element<Iterator>>,
                "Thrust 3 sums in the type of the values, and ignores result_type. Convert them "
                "with a thrust::transform_iterator");
};
}  // namespace system::tbb::detail::reduce_by_key_detail
THRUST_NAMESPACE_END
