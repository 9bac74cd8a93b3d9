# variants: cuda-12.9 cuda-13.0 cuda-13.5
# tier2: all
# Every restored name. What the host prints is what CUDA 11.8 prints; tests/gpu compares the rest.
use(${variant})
write_project(CUDA "add_executable(app legacy_cccl.cu)")
pair(removed-cccl build "has no member|No such file" -DCMAKE_CUDA_ARCHITECTURES=75)
run(with/app PRINTS "^9 5 3 2 0 1 4 7 2 3 4 6 8 0 1 32767 ")
