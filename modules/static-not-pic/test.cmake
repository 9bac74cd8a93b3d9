use_on_path(cuda-12.4)
file(WRITE "${src}/code.cu" "int count;\nint next() { return ++count; }\n")
file(WRITE "${src}/user.cpp" "int next();\nint use() { return next(); }\n")
write_project(
  "CXX CUDA"
  [[
string(APPEND CMAKE_CXX_FLAGS " -fPIC")
add_library(code STATIC code.cu)
add_library(user SHARED user.cpp)
target_link_libraries(user code)]]
)
configure(build QUIRKS SILENT CudaQuirks)
build(build FAILS "recompile with -fPIC")
expect_explained(static-not-pic)
repaired(
  nvcc -shared build/CMakeFiles/code.dir/code.cu.o -o libcode.so
  FAILS "static-not-pic: advisory.*-Xcompiler=-fPIC"
)
configure(build -DCMAKE_POSITION_INDEPENDENT_CODE=ON)
build(build)

# The same mistake in C++ is none of ours.
file(COPY_FILE "${src}/code.cu" "${src}/code.cpp")
run(c++ -c src/code.cpp)
run(c++ -shared code.o FAILS "recompile with -fPIC")
run("${launcher}" explain last.log STATUS 1)
