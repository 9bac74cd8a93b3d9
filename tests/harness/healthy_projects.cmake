# Healthy projects for each build system, made from a seed. Each has a check that must fail, a CUDA
# library, and a program that loads the runtime by its run path. The file "steps" builds one and
# installs it in ${work}/prefix, where the file "use" runs it.

# Writes the project for the build <system>, from the variables of write_healthy_project.
function(write_build_files system)
  set(install "mkdir -p ${work}/prefix/bin && cp app libsum.so config.h ${work}/prefix/bin")
  set(runtime "-L. -lsum -Wl,-rpath,'$$ORIGIN' -L$(LIBRARIES) -Wl,-rpath,$(LIBRARIES) -lcudart")
  set(
    rules
    "LIBRARIES := $(firstword $(wildcard $(HOME_OF_CUDA)/lib64 $(HOME_OF_CUDA)/lib))
install: app\n\t${install}
libsum.so: sum.cu\n\t${nvcc_name} ${flags} -Xcompiler -fPIC -shared sum.cu -o $@
app: main.cpp libsum.so config.h
\t$(CXX) ${flags} -I$(HOME_OF_CUDA)/${headers} main.cpp ${runtime} -o $@
"
  )
  if(system STREQUAL "make")
    set(check "$(shell ${nvcc_name} -c old.cu 2>/dev/null && echo yes || echo no)")
    string(APPEND rules "config.h:\n\techo '#define OLD \"${check}\"' >$@\n")
    file(WRITE "${src}/Makefile" "HOME_OF_CUDA := ${home}\n${rules}")
    set(steps "make -j2")
  elseif(system STREQUAL "autoconf")
    file(WRITE "${src}/Makefile.in" "CXX = @CXX@\nHOME_OF_CUDA := ${home}\n${rules}")
    file(
      WRITE "${src}/configure.ac"
      "AC_INIT([sum], [1])\nAC_PROG_CXX\nAC_LANG([C++])\nCPPFLAGS=-I${toolkit}/include
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#include \"old.cu\"]])], [old=yes], [old=no])
echo \"#define OLD \\\"$old\\\"\" >config.h\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n"
    )
    need_program(autoconf autoconf)
    set(steps "autoconf && ./configure && make")
  elseif(system STREQUAL "cmake")
    write_project(
      "CXX CUDA"
      "find_package(CUDAToolkit REQUIRED)\nadd_compile_options(${flags})
try_compile(old \${PROJECT_BINARY_DIR} \${PROJECT_SOURCE_DIR}/old.cu)
file(WRITE config.h \"#define OLD (\${old} ? \\\"yes\\\" : \\\"no\\\")\\n#define FALSE 0\\n\")
file(APPEND config.h \"// \${CMAKE_CXX_COMPILER} \${CMAKE_CUDA_COMPILER}\\n\")
file(APPEND config.h \"// \${CUDA_cudart_LIBRARY}\\n\")
set(CMAKE_INSTALL_RPATH $ORIGIN)\nset(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
add_library(sum SHARED sum.cu)\nadd_executable(app main.cpp)
target_link_libraries(app sum CUDA::cudart)\ninstall(TARGETS app sum EXPORT sum DESTINATION bin)
install(EXPORT sum DESTINATION lib)\ninstall(FILES config.h DESTINATION bin)"
    )
    set(steps "cmake -B b -DCMAKE_INSTALL_PREFIX=${work}/prefix && cmake --build b -t install")
  elseif(system STREQUAL "meson")
    need(meson)
    file(
      WRITE "${src}/meson.build"
      "project('sum', 'cpp', 'cuda')\nheaders = '-I${toolkit}/include'
old = meson.get_compiler('cpp').compiles(import('fs').read('old.cu'), args: headers)
configure_file(output: 'config.h', configuration: {'OLD': old ? '\"yes\"' : '\"no\"'})
sum = shared_library('sum', 'sum.cu', install: true, install_dir: 'bin')
executable('app', 'main.cpp', cpp_args: headers, link_with: sum, install: true,
  link_args: ['-L${toolkit}/lib', '-lcudart'], install_rpath: '$ORIGIN:${toolkit}/lib')\n"
    )
    set(meson "${tools}/meson/bin/meson")
    set(steps "${meson} setup b --prefix ${work}/prefix && ${meson} install -C b")
  else()
    use(python-3.9)
    file(
      WRITE "${src}/setup.py"
      "import os, shutil, subprocess\nfrom setuptools import Extension, setup
home = os.path.dirname(os.path.dirname(shutil.which('nvcc')))
failed = subprocess.call(['nvcc', '-c', 'old.cu'], stderr=subprocess.DEVNULL)
open('config.h', 'w').write('#define OLD \"%s\"' % ('no' if failed else 'yes'))
subprocess.check_call('nvcc ${flags} -Xcompiler -fPIC -c sum.cu'.split())
setup(name='app', ext_modules=[Extension('app', ['main.cpp'], extra_objects=['sum.o'],
    include_dirs=[home + '/${headers}'], library_dirs=[home + '/lib'], libraries=['cudart'],
    runtime_library_dirs=[home + '/lib'])])\n"
    )
    set(steps "${python} -m pip install --no-build-isolation --no-index --target ${work}/prefix .")
    set(use "${python} -c \"import ctypes, glob\nctypes.CDLL('./' + glob.glob('*.so')[0]).main()\"")
  endif()
  file(WRITE "${src}/steps" "${steps}\n")
  file(WRITE "${src}/use" "${use}\n")
endfunction()

# Writes the project of <seed> for the build <system>, and sets the environment for it.
function(write_healthy_project system seed)
  set_property(GLOBAL PROPERTY state ${seed})
  pick(release 12.4 13.0)
  use(cuda-${release})
  set(ENV{PATH} "${tools}/cuda-${release}/bin:$ENV{PATH}")
  set(ENV{CUDA_HOME} "${tools}/cuda-${release}")
  pick(flags "-O2" "-g" "-O1 -g -DNDEBUG" "-std=c++17")
  pick(nvcc_name nvcc "$(CUDA_HOME)/bin/nvcc")
  pick(home "$(CUDA_HOME)" "$(abspath $(dir $(shell which nvcc))..)")
  set(headers targets/x86_64-linux/include)
  set(use bin/app)
  file(WRITE "${src}/sum.cu" "__global__ void idle() {}\nint sum(int a, int b) { return a + b; }\n")
  file(
    WRITE "${src}/old.cu"
    "#include <cuda.h>\nint old = CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS;\nint main() {}\n"
  )
  file(
    WRITE "${src}/main.cpp"
    [[
#include <cuda_runtime_api.h>
#include <cstdio>
#include "config.h"
int sum(int, int);
int main() {
  int version = 0;
  cudaRuntimeGetVersion(&version);
  return std::printf("sum %d, old %s, runtime %d\n", sum(40, 2), OLD, version) < 0;
}
]]
  )
  write_build_files(${system})
endfunction()

# Sets <out> to the files below <folder>: the text of each, or a program's code and every path in
# it. The rest of an object of nvcc's differs from run to run.
function(describe_tree out folder)
  file(GLOB_RECURSE paths "${folder}/*")
  set(text "")
  foreach(path IN LISTS paths)
    file(READ "${path}" start LIMIT 4 HEX)
    if(start STREQUAL "7f454c46")
      run(objcopy -O binary -j .text "${path}" code)
      run(sh -c "cksum <code && readelf -d \"$0\"" "${path}")
      file(STRINGS "${path}" content REGEX "/[a-z]+/")
      list(FILTER content EXCLUDE REGEX "tmpxft|/tmp/")
      list(SORT content)
      string(
        REGEX REPLACE "offset 0x[0-9a-f]+|\\([A-Z_]+\\) (0x[0-9a-f]+|[0-9]+)"
        ""
        output
        "${output}"
      )
      string(APPEND content "${output}")
    elseif(NOT path MATCHES "/RECORD$")
      file(READ "${path}" content)
    endif()
    string(APPEND text "${path}: ${content}\n")
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
