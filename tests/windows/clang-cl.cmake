# What the probes and fixes of C++ sources give a compiler with cl's options: clang, in that mode.
use(cuda-13.0)
need_program(clang clang-14)
script(
  "${work}/clang-cl"
  "echo \" $* \" >>'${work}/cl.log'
for word; do shift; case $word in ${work}/*.cpp) word=/.$word ;; esac; set -- \"$@\" \"$word\"; done
exec '${clang}' --driver-mode=cl -Werror=unknown-argument \"$@\""
)
file(WRITE "${src}/uses.cpp" "#include <cuda/std/__cccl/version.h>\n")
write_project(
  CXX
  [[
add_library(uses OBJECT uses.cpp)
target_include_directories(uses SYSTEM PRIVATE "${HEADERS}")
]]
)
set(lane -DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_CXX_COMPILER=${work}/clang-cl")
list(APPEND lane -DCMAKE_CXX_COMPILER_WORKS=ON -DCMAKE_CXX_ABI_COMPILED=ON -DCMAKE_RC_COMPILER=true)
configure(without "-DHEADERS=${toolkit}/include")
build(without FAILS "file not found")
file(REMOVE "${work}/cl.log")
# No launcher runs with such a compiler, so the fix is asked for.
list(APPEND lane -DCUDA_QUIRKS_ENABLE=cccl-include-dir)
configure(with QUIRKS "-DHEADERS=${toolkit}/include" PRINTS "cccl-include-dir: fixed")
build(with)
file(READ "${work}/cl.log" calls)
expect_match("${calls}" "/showIncludes /P")
expect_no_match("${calls}" " -(M|MG|MF|isystem|include|fsyntax-only|pthread) ")
