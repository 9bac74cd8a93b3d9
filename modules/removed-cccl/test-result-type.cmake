# variants: cuda-13.0 cuda-13.5
# tier2: cuda-13.5
# A function object with a result_type of its own is shared by a source that gets the fix and one
# that does not. Each keeps its own iterator, and what cannot be told apart so is refused.
use_on_path(${variant})
file(
  WRITE "${work}/shared.h"
  [[
#include <thrust/iterator/transform_iterator.h>
struct Half {
  typedef int result_type;
  double operator()(int value) const { return value / 2.0; }
};
static int values[] = {5};
double new_half();
]]
)
file(
  WRITE "${work}/new.cpp"
  [[
#include "shared.h"
double new_half() { return *thrust::make_transform_iterator(values, Half()); }
]]
)
file(
  WRITE "${work}/old.cpp"
  [[
#include <cstdio>
#include "shared.h"
thrust::identity<int> needs_the_fix;
int main() {
  std::printf("%g %g", double(*thrust::make_transform_iterator(values, Half())), new_half());
#ifdef SPELT
  thrust::transform_iterator<Half, int *, thrust::use_default> spelt;
#endif
}
]]
)
set(compile g++ -std=c++17 "-I${toolkit}/include" -c)
set(thrust "-I${toolkit}/include/cccl")
run(${compile} ${thrust} new.cpp)
run(${compile} ${thrust} old.cpp FAILS "identity")
# This one finds Thrust only by the fix of cccl-include-dir.
repaired(${compile} old.cpp)
run(g++ new.o old.o -o app)
run(./app PRINTS "^2 2.5$")
repaired(${compile} ${thrust} old.cpp -DSPELT FAILS "ignores this function object's result_type")
