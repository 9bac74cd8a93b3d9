# What the rest of a log changes. These logs are written here; the error line is nvcc's own.
set(error "nvcc fatal   : Unsupported gpu architecture 'compute_52'\n")

# Explains a log that is <text>; the rest is as for run.
function(explain text)
  file(WRITE "${work}/given.log" "${text}\n")
  run("${launcher}" explain given.log ${ARGN})
endfunction()

explain("Building CUDA object k.cu.o\n${error}" PRINTS "-DCUDA_QUIRKS_ARCH.*Or try: cmake \
--toolchain"
)
explain("${error}make: *** Error 1" PRINTS "Or try: cuda-quirks build -- make" SILENT "-DCUDA|\
--toolchain"
)
explain("Building wheel for x\n${error}" PRINTS "cuda-quirks build -- pip \
install" SILENT --toolchain
)
explain("The Meson build system\n${error}" PRINTS "cuda-quirks build -- meson" SILENT --toolchain)

# What was tried is not advised again.
explain(
  "-- CudaQuirks: gpu-architectures: fixed: 52 became 75\n-- Generating done\n${error}"
  PRINTS "Tried: .*under: cuda-quirks build"
  SILENT --toolchain
)
explain("${error}CudaQuirks: the report is x. A later make or ninja" SILENT "Or try")
set(refusal "error: #error -- unsupported GNU version! gcc versions later than 11")
explain("${refusal}" PRINTS "ENABLE=force-host-compiler")
explain("-- CudaQuirks: force-host-compiler: fixed: x\n${refusal}" SILENT "ENABLE=force-host")

# A warning of ours is explained, but is not blamed for another failure.
set(
  warning
  "-- CudaQuirks: gpu-architectures: fixed: 52 became 75\nCMake Warning:\n  CudaQuirks: \
gpu-architectures: architecture 52 was dropped\n"
)
explain("${warning}" PRINTS "^gpu-architectures.*Line: [^.]*52 was dropped.*gave up" SILENT "Or \
try"
)
explain("${warning}a.cpp:1:1: error: expected declaration" STATUS 1)

# A version that does not have the defect rules it out, and a second toolkit in the log does not.
set(error "bits/std_function.h:435:145: error: parameter packs not expanded with '...':")
explain("identification is NVIDIA 11.2.152\n${error}" PRINTS "^std-function-pack")
explain("identification is NVIDIA 12.4.131\n${error}" STATUS 1)
explain("/usr/local/cuda-12.4/bin/nvcc -c a.cu\n${error}" STATUS 1)
explain("/opt/cuda/12.4/lib /usr/local/cuda-11.2/bin/nvcc\n${error}" PRINTS "^std-function-pack")
set(error "/usr/bin/ld: cannot find -lcudadevrt")
explain("/usr/local/cuda/bin/nvcc a.o\n${error}" PRINTS toolkit-not-given SILENT pip-layout)
explain("/venv/nvidia/cu13/bin/nvcc a.o\n${error}" PRINTS pip-layout)

execute_process(COMMAND "${launcher}" explain --json "${work}/given.log" OUTPUT_VARIABLE json)
string(JSON id GET "${json}" quirks 0 id)
expect_match("${id}" "pip-layout|toolkit-not-given")
explain("all is well" --json STATUS 1 PRINTS "\"quirks\": \\[\\]")
