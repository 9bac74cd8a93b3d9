use(cuda-13.0 cmake-3.22)
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
add_executable(app thrust_host.cpp)
target_link_libraries(app CUDA::toolkit)
add_library(bystander OBJECT plain.cpp)
target_link_libraries(bystander CUDA::toolkit)
]]
)
pair(cccl-include-dir build "thrust/version.h: No such file")
compile_command(command with bystander plain.cpp)
expect_no_match("${command}" "include/cccl")

write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
find_path(THRUST_DIR thrust/version.h HINTS ${CUDAToolkit_INCLUDE_DIRS} REQUIRED)
add_executable(app thrust_host.cpp)
target_include_directories(app PRIVATE "${THRUST_DIR}")
]]
)
pair(cccl-include-dir configure "Could not find THRUST_DIR" UNEXPLAINED)

# A project that looks there by itself owes us nothing.
file(READ "${src}/CMakeLists.txt" text)
string(REPLACE " REQUIRED)\nadd_" " PATH_SUFFIXES cccl REQUIRED)\nadd_" text "${text}")
file(WRITE "${src}/CMakeLists.txt" "${text}")
expect_untouched()
