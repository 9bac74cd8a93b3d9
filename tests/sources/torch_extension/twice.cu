#include <ATen/core/Tensor.h>
#include <torch/csrc/utils/pybind.h>

__global__ void double_each(float *values) { values[threadIdx.x] *= 2; }

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
  module.def("of", [](int number) { return 2 * number; });
  module.def("in_place", [](const at::Tensor &values) {
    double_each<<<1, values.numel()>>>(values.data_ptr<float>());
  });
}
