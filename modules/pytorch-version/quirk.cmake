cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE source
  SUMMARY "PyTorch was built with another major version of CUDA than this nvcc"
  WHERE "PyTorch extensions"
  REMEDY
    "Set CUDA_HOME to a toolkit of the version in torch.version.cuda, or install the PyTorch that \
was built for this toolkit. 'cuda-quirks doctor' compares them."
  SIGNATURES "mismatches: The detected CUDA version [(][.0-9]+[)] mismatches the version"
)
