# What `cuda-quirks doctor` configures with each toolkit, through the toolchain file. The GPU check
# builds and links a program as any target here would be, so nothing more need be built.
cmake_minimum_required(VERSION 3.22...4.4)
project(Doctor LANGUAGES CXX CUDA)
find_package(CUDAToolkit QUIET)
add_executable(doctor "${CMAKE_CURRENT_LIST_DIR}/../../gpu/check.cu")
cuda_quirks_check_gpu(gpu)
