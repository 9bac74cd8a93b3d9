from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="twice",
    ext_modules=[CUDAExtension("twice", ["twice.cu"])],
    py_modules=[],
    cmdclass={"build_ext": BuildExtension},
)
