# tier2: all
# With GCC as the host compiler, the same project is left alone.
use(cuda-13.0 clang-18 fmt-11.2)
write_project(
  CUDA
  "include_directories(\"${tools}/fmt-11.2/include\")\nadd_library(log OBJECT log.cu)"
)
file(WRITE "${src}/log.cu" "#include <fmt/base.h>\n")
expect_untouched()
set(ENV{LIBRARY_PATH} "${tools}/clang-18/lib")
pair(header-clashes build "_BitInt" "-DCMAKE_CUDA_HOST_COMPILER=${tools}/clang-18/bin/clang++")
