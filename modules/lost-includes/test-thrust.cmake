# variants: cuda-12.4 cuda-13.5
# tier2: all
# Written for CUDA 11.2. The other source of the target has no Thrust, and must get none.
use(${variant})
write_project(CUDA "add_executable(app old.cu plain.cu)")
file(
  WRITE "${src}/old.cu"
  [[
#include <thrust/host_vector.h>
int main() {
  thrust::host_vector<int> values(3, 4);
  values[1] = 2;
  thrust::sort(values.begin(), values.end());
  const thrust::tuple<int, int> ends = thrust::make_tuple(values[0], values[2]);
  std::cout << thrust::get<0>(ends) << thrust::get<1>(ends)
            << thrust::distance(values.begin(), thrust::unique(values.begin(), values.end()));
}
]]
)
file(WRITE "${src}/plain.cu" "int thrust = 1;\n")
pair(lost-includes build "has no member .sort" -DCMAKE_CUDA_ARCHITECTURES=75)
run(with/app PRINTS "^242$")
