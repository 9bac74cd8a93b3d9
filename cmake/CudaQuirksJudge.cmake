# What the program of src/ runs, in its state folder:  cmake -DREQUEST=<name> -P <this file>
cmake_minimum_required(VERSION 3.22...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/CudaQuirks.cmake")
_cuda_quirks_answer("${CMAKE_BINARY_DIR}" "${REQUEST}")
