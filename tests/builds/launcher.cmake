# A project that hides nvcc behind a C++ launcher is told of the verb, which then builds it.
use_on_path(cuda-11.8)
install_compiler(gcc-11)
set(lane "")
script("${src}/launch" "host=$1\nshift\nexec nvcc -ccbin \"$host\" -x cu \"$@\"")
file(WRITE "${src}/code.cpp" "__global__ void idle() {}\n")
write_project(
  CXX
  [[
set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE "${PROJECT_SOURCE_DIR}/launch")
add_library(code STATIC code.cpp)
]]
)
configure(told QUIRKS PRINTS "host-compiler: .*behind [^ ]*launch.*cuda-quirks build")
build(told FAILS "unsupported GNU version")
repaired("${cmake}" --build told PRINTS "host-compiler: fixed")

script("${src}/launch" "exec \"$@\" # Not nvcc")
configure(bystander QUIRKS SILENT CudaQuirks:)
