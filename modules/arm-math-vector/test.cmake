# variants: cmake make
# tier2: make
# glibc 2.41 also has the defect of glibc-math, so each cure is proved beside the other.
use_arm(arm-cuda-12.4 arm-glibc-2.41)
if(variant STREQUAL "make")
  copy_sources("${work}" math.cu)
  file(WRITE "${work}/Makefile" "app:\n\tnvcc -ccbin ${host} math.cu -o app\n")
  set(ENV{PATH} "${tools}/arm-cuda-12.4/bin:$ENV{PATH}")
  run(make FAILS "math-vector.h")
  repaired(make PRINTS "arm-math-vector: fixed" SILENT "un(fixed|known)")
  run(${emulator} app PRINTS "host right")
  return()
endif()
write_project("CXX CUDA" "add_executable(app math.cu)\nadd_library(bystander OBJECT plain.cpp)")
pair(arm-math-vector configure "math-vector.h.[0-9]+.: error")
expect_status(with glibc-math fixed probe)
compile_command(command with bystander plain.cpp)
expect_no_match("${command}" "overlay")
