# variants: cuda-11.2 cuda-11.8 cuda-12.4
use(${variant} locales python-3.9)
set(ENV{LOCPATH} "${tools}/locales:/usr/lib/locale")
set(ENV{LC_ALL} de_DE.UTF-8)
file(GLOB library "${toolkit}/lib*/libnvrtc.so")
cmake_path(GET library PARENT_PATH folder)
set(ENV{LD_LIBRARY_PATH} "${folder}")
run(
  c++ -shared -fPIC "${root}/tests/sources/compile.cpp" "-I${toolkit}/include" "${library}" -o
  linked.so
)
set(program "${python}" "${root}/tests/sources/use_nvrtc.py")
foreach(way libnvrtc.so "${library}" "./linked.so;linked")
  run(${program} ${way} PRINTS "1\\.5")
  run("${launcher}" run -- ${program} ${way} PRINTS "UTF-8 1,5")
endforeach()

if(variant STREQUAL "cuda-11.8")
  run(
    "${launcher}"
    run
    --
    sh
    -c
    "echo \"$1\" && exit 7"
    sh
    "--version  $x"
    STATUS 7
    PRINTS "^--version \\$x"
  )
  run(
    "${cmake}" -P "${root}/cmake/CudaQuirksCli.cmake" -- run -- ${program} libnvrtc.so
    PRINTS "UTF-8 1,5"
  )
  run(cc -shared -fPIC -fno-builtin -Wl,-Bsymbolic "${root}/tests/sources/next_symbol.c" -o next.so)
  run(
    "${launcher}" run -- env "LD_LIBRARY_PATH=" "${python}" -c
    "exit(__import__('ctypes').CDLL('./next.so').check())"
  )
endif()
