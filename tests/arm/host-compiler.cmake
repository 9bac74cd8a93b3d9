# variants: cmake make
# tier2: all
# A refused cross compiler is replaced by one for the same processor, never by this machine's.
use_arm(arm-cuda-11.8)
need(arm-gcc-11)
install_compiler(gcc-11)
script("${work}/path/aarch64-linux-gnu-g++-11" "exec '${tools}/arm-gcc-11/bin/g++' \"$@\"")
set(picked "refuses GCC 12[.0-9]*, so it uses GCC 11[.0-9]* [(][^ ]*aarch64")
if(variant STREQUAL "make")
  copy_sources("${work}" kernel.cu)
  file(WRITE "${work}/Makefile" "app:\n\tnvcc -ccbin ${host} kernel.cu -o app\n")
  set(ENV{PATH} "${tools}/arm-cuda-11.8/bin:$ENV{PATH}")
  repaired(make PRINTS "${picked}")
  run(${emulator} app)
  return()
endif()
# CMake has several names for this processor.
list(FILTER lane EXCLUDE REGEX "CUDA_HOST_COMPILER")
write_project(CUDA "add_executable(app kernel.cu)")
configure(with QUIRKS -DCMAKE_SYSTEM_PROCESSOR=ARM64 PRINTS "${picked}")
build(with)
run(${emulator} with/app)
