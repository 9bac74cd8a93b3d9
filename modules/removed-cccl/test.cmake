# variants: cuda-13.0 cuda-13.5
# tier2: cuda-13.5
# Thrust's names in host code, beside a source that has put one of them back itself.
use(${variant})
write_project(
  CXX
  [[
include_directories(SYSTEM "${TOOLKIT}/include" "${TOOLKIT}/include/cccl")
find_package(CUDAToolkit REQUIRED)
add_executable(app old.cpp own.cpp)
add_library(shimmed OBJECT own.cpp)
]]
)
file(
  WRITE "${src}/old.cpp"
  [[
#include <thrust/functional.h>
struct Odd : thrust::unary_function<int, bool> {
  result_type operator()(argument_type value) const { return value % 2; }
};
int main() { return thrust::not1(Odd())(3) || thrust::identity<int>()(2.75) != 2; }
]]
)
file(
  WRITE "${src}/own.cpp"
  [[
#include <thrust/detail/config.h>
namespace thrust {
template <class, class> struct unary_function { static const bool own = true; };
}
static_assert(thrust::unary_function<int, int>::own, "");
]]
)
pair(removed-cccl build "expected template-name" "-DTOOLKIT=${toolkit}")
expect_bystander(shimmed own.cpp)
