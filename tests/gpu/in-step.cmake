# Code for compute_60 keeps its warps in step: as machine code, through the JIT and with -rdc.
need_gpu()
copy_sources("${src}" in_step.cu)
foreach(options IN ITEMS -arch=sm_60 "-arch=sm_52;-rdc=true" -arch=compute_35)
  repaired(nvcc -O2 ${options} src/in_step.cu -o app PRINTS "stay in step")
  run(./app PRINTS "^64288 of 64288")
  run("${cmake}" -E env CUDA_FORCE_PTX_JIT=1 ./app PRINTS "^64288 of 64288")
endforeach()
write_project(CUDA "set(CMAKE_CUDA_ARCHITECTURES 52 61)\nadd_executable(app in_step.cu)")
rescue(build -DCMAKE_BUILD_TYPE=Release)
run(build/app PRINTS "^64288 of 64288")

# The control: an architecture that the user names is taken as named, and this code is then wrong.
rescue(named -DCMAKE_BUILD_TYPE=Release -DCUDA_QUIRKS_ARCHITECTURES=75)
run(named/app STATUS 1)
