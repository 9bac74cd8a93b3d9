# What is rescued names no folder of ours, so two builds with different ones give the same object.
use_on_path(cuda-13.0)
set(ENV{CUDA_HOME} "${tools}/cuda-13.0")
set(ENV{CUDA_QUIRKS_ENABLE} device-prop-fields)
file(
  WRITE "${work}/old.cpp"
  "#include <cuda_runtime.h>
int main() { return cudaThreadExit() + cudaDeviceProp().clockRate; }\n"
)
set(link "-L$CUDA_HOME/lib64 -Wl,-rpath,$CUDA_HOME/lib64 -lcudart")
foreach(name IN ITEMS first second)
  run(
    "${launcher}" build --dir ${name} -- sh -c
    "g++ -g -DHOME=$CUDA_HOME -I$CUDA_HOME/include old.cpp ${link} -o ${name}.out"
    PRINTS "removed-api: fixed"
  )
endforeach()
run(cmp first.out second.out)
run(grep -aE "${work}/first|${root}/modules" first.out STATUS 1)

# A patched copy goes by the name of its original.
use_on_path(cuda-11.8)
use(gcc-11 pybind11-2.10.0 python-3.9)
unset(ENV{CUDA_HOME})
copy_sources("${work}" old_operators.cu)
repaired(
  nvcc "-ccbin=${host}" "-I${pybind11}/include" "-I${python_include}" -c old_operators.cu
  PRINTS "opaque-enum-cast: fixed"
)
run(grep -ac "${pybind11}/include/pybind11/" old_operators.o)
run(grep -a /patched/ old_operators.o STATUS 1)
