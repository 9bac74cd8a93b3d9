# variants: ccache sccache
# tier2: sccache
# We stand in front of a cache that the build calls by name. It then hides no repair and no message,
# and sees the real compiler change.
use_on_path(cuda-13.0)
need(gcc-13)
if(variant STREQUAL "sccache")
  use_on_path(sccache)
  set(ENV{SCCACHE_DIR} "${work}/cache")
  set(ENV{SCCACHE_SERVER_UDS} "${work}/socket")
  set(ENV{SCCACHE_IDLE_TIMEOUT} 30)
endif()
need_program(ignored ${variant})
set(ENV{CCACHE_DIR} "${work}/cache")
copy_sources("${work}" in_step.cu)
file(APPEND "${work}/in_step.cu" "int finish() { return cudaThreadSynchronize(); }\n")
foreach(round IN ITEMS miss hit)
  repaired(
    sh -c "${variant} nvcc -w -arch=sm_60 -Xfatbin=-compress=false -c in_step.cu -o in_step.o"
    PRINTS "removed-api: fixed" "60 .Pascal"
  )
  run(grep -a "^.target" in_step.o PRINTS "^.target sm_60 $")
  file(REMOVE "${work}/in_step.o")
endforeach()
run(${variant} --show-stats PRINTS "[Hh]its:? +[1-9]")

file(WRITE "${work}/version.cpp" "int main() { return __GNUC__; }\n")
file(CREATE_LINK /usr/bin/g++-12 "${work}/c++" SYMBOLIC)
set(ENV{PATH} "${work}:$ENV{PATH}")
set(job "${variant} c++ -c version.cpp -o version.o && gcc version.o && ./a.out")
set(change "ln -sf '${tools}/gcc-13/bin/g++' c++")
repaired(sh -c "(${job})\n${change} && ${job}" STATUS 13)
