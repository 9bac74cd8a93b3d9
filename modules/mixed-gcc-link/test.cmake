# variants: gcc-13 gcc-14
# tier2: gcc-14
# The user names GCC 12 as nvcc's host, and a newer GCC for C++. With one compiler, nothing changes.
use(cuda-12.4)
need(${variant})
need_program(older g++-12)
file(COPY "${CMAKE_CURRENT_LIST_DIR}/probe.cpp" DESTINATION "${src}")
file(WRITE "${src}/idle.cu" "__global__ void idle() {}\n")
write_project("CXX CUDA" "add_executable(program probe.cpp idle.cu)")
list(APPEND lane "-DCMAKE_CUDA_HOST_COMPILER=${older}" -DCMAKE_CXX_FLAGS=-O1)
expect_untouched("-DCMAKE_CXX_COMPILER=${older}")
list(APPEND lane "-DCMAKE_CXX_COMPILER=${tools}/${variant}/bin/g++")
pair(mixed-gcc-link build "undefined reference")
run("${cmake}" -E env "LD_LIBRARY_PATH=${tools}/${variant}/lib" with/program)
