# The ways in which a build comes to its compilers and its toolkit.
need(cuda-12.4)
set(other "${tools}/cuda-12.4")
use_on_path(cuda-13.0)
set(headers "${toolkit}/include")
file(
  WRITE "${work}/old.c"
  "#include <cuda.h>\nint make(CUcontext *c) { return cuCtxCreate(c, 0, 0); }\n"
)
copy_sources("${work}" kernel.cu)
repaired(x86_64-linux-gnu-gcc "-I${headers}" -c old.c PRINTS "removed-api: fixed")

# The host's toolkit is the one that its compiler finds, and not nvcc's.
use_on_path(cuda-12.4)
repaired(env "CPATH=${headers}" gcc -c old.c PRINTS "removed-api: fixed")
script("${work}/wrapped/cc" "exec gcc \"$@\" -I'${headers}'")
set(ENV{CC} "${work}/wrapped/cc")
repaired(sh -c "$CC -c old.c" PRINTS "removed-api: fixed")
unset(ENV{CC})

set(
  ENV{NVCC_APPEND_FLAGS}
  "-DKEPT -gencode arch=compute_35,code=sm_35 -gencode arch=compute_80,code=sm_80"
)
file(APPEND "${work}/kernel.cu" "#ifndef KEPT\n#error\n#endif\n")
run(nvcc -c kernel.cu FAILS "Unsupported gpu")
repaired(nvcc -Xptxas=-v -c kernel.cu PRINTS "gpu-architectures: fixed" "for 'sm_50'" "for 'sm_80'")
unset(ENV{NVCC_APPEND_FLAGS})

# Each variable keeps its toolkit, with all its programs. One that is mended is said to be.
set(ENV{CUDA_HOME} "${tools}/cuda-13.0:")
set(ENV{CUDA_ROOT} "${other}")
set(ENV{PYTORCH_NVCC} "${other}/bin/nvcc")
repaired(
  sh -c "$CUDA_HOME/bin/nvcc --version && $CUDA_ROOT/bin/nvcc --version && nvcc --version &&
    $PYTORCH_NVCC -DKEPT -arch=sm_35 -c kernel.cu && ls $CUDA_HOME/bin >ours"
  PRINTS "CUDA_HOME is '[^']*:', which has no nvcc" "release 13.0.*release 12.4.*release 12.4"
)
run(sh -c "ls '${tools}/cuda-13.0/bin' | diff - ours")
