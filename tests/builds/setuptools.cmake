# tier2: all
# A Python package with its own old pybind11, whose compiler output pip hides.
use(cuda-12.1 pybind11-2.11.1 python-3.9)
file(COPY "${pybind11}/include" DESTINATION "${src}/vendored")
file(COPY "${root}/examples/pybind11/lengths.cu" DESTINATION "${src}")
file(
  WRITE "${src}/setup.py"
  [[
import os, subprocess, sysconfig
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

class Build(build_ext):
    def build_extension(self, extension):
        path = self.get_ext_fullpath(extension.name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        folders = ["-Ivendored/include", "-I" + sysconfig.get_path("include")]
        nvcc = [os.environ["CUDA_HOME"] + "/bin/nvcc", "-Xcompiler", "-fPIC", *folders]
        subprocess.run([*nvcc, "-MD", "-MF", "lengths.d", "-c", "lengths.cu"], check=True)
        subprocess.run([*nvcc, "-shared", "lengths.o", "-o", path], check=True)

setup(name="lengths", ext_modules=[Extension("lengths", [])], cmdclass={"build_ext": Build})
]]
)
set(ENV{CUDA_HOME} "${tools}/cuda-12.1")
pip_install_command(pip)
run(${pip} FAILS "template-name")
repaired(${pip} PRINTS "conversion-operator: fixed" SILENT "template-name")
expect_example_adds(
  "${cmake}"
  -E
  env
  PYTHONPATH=site
  "${python}"
)
file(READ "${src}/lengths.d" dependencies)
expect_match("${dependencies}" "vendored/include/pybind11/pybind11.h")
expect_no_match("${dependencies}" "/patched/")
