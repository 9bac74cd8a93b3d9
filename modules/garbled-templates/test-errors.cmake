# The forms that GCC 12 refuses, with nvcc's own choice of host compiler.
use(cuda-12.1)
write_project(CUDA "add_executable(app garbled_loudly.cu)")
pair(garbled-templates build "expected template-name.*after .*typename.*is not a class")
