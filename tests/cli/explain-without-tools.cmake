# Standard input is read where nothing but CMake is installed.
# variants: system cmake-4.4
use(cuda-13.0 ${variant})
run("${nvcc}" -arch=sm_52 -c kernel.cu FAILS "Unsupported gpu")
file(RENAME "${work}/last.log" "${work}/failure.log")
set(script "${root}/cmake/CudaQuirksCli.cmake")
run(
  sh -c "cat failure.log | PATH=/nowhere '${cmake}' -P '${script}' -- explain"
  PRINTS "gpu-architectures: "
)
