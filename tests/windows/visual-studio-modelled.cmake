# A model of that generator, on a real nvcc for Linux: CMake learns of nvcc only by identifying it,
# and nvcc finds no cl.exe unless it is named, as MSBuild does.
use(cuda-13.0)
need_program(gxx g++)
script("${work}/toolset/cl.exe" "exec '${gxx}' \"$@\"")
script(
  "${work}/bin/nvcc.exe"
  "case \" $* \" in *' facts.cpp '* | *' probe.cu '*)
  case \" $* \" in *-ccbin=*cl.exe*) ;; *) echo \"Cannot find compiler 'cl.exe'\"; exit 1 ;; esac
esac
exec '${nvcc}' \"$@\""
)
file(READ "${CMAKE_ROOT}/Modules/CMakeDetermineCUDACompiler.cmake" module)
set(test "if(NOT CMAKE_CUDA_COMPILER_ID_RUN)\n")
set(hide "set(CMAKE_GENERATOR \"Visual Studio 17 2022\")\nset(CMAKE_CUDA_COMPILER \"\")\n")
set(show "set(CMAKE_GENERATOR Ninja)\nset(CMAKE_CUDA_COMPILER \"${work}/bin/nvcc.exe\")\n")
string(
  REPLACE "${test}"
  "${hide}${test}set(CMAKE_CUDA_COMPILER_ID_RUN 1)\n${show}"
  module
  "${module}"
)
file(WRITE "${work}/model/CMakeDetermineCUDACompiler.cmake" "${module}")
write_project(CUDA "add_library(kernel OBJECT kernel.cu)")
set(lane "-DCMAKE_MODULE_PATH=${work}/model" "-DCMAKE_CUDA_COMPILER=${work}/bin/nvcc.exe")
list(APPEND lane -DCMAKE_VS_PLATFORM_TOOLSET=v143 "-DCMAKE_LINKER=${work}/toolset/link.exe")
pair(gpu-architectures configure "Unsupported gpu" -DCMAKE_CUDA_ARCHITECTURES=70)
report_value(host with toolchain host_compiler)
expect_match("${host}" "^GCC")

# Warps cannot be kept in step there.
configure(old QUIRKS -DCMAKE_CUDA_ARCHITECTURES=52 FAILS "in step.*CUDA_QUIRKS_ARCHITECTURES")
