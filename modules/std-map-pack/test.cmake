use(cuda-11.8)
need_program(clang clang++-14)
write_project(CUDA "set(CMAKE_CUDA_STANDARD 17)\nadd_library(code OBJECT library.cu)")
pair(std-map-pack build "unexpanded parameter pack" "-DCMAKE_CUDA_HOST_COMPILER=${clang}")
