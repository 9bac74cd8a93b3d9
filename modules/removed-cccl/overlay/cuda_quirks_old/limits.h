// What <thrust/limits.h> had. No other header brought it, so it need not give way to a project's
// own, and can be specialised. It follows what a project adds to std::numeric_limits.
#pragma once
#pragma GCC system_header
#include <thrust/detail/config.h>
#include <limits>

THRUST_NAMESPACE_BEGIN
template <class Value>
struct numeric_limits : ::std::numeric_limits<Value> {};
THRUST_NAMESPACE_END
