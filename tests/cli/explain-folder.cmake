# variants: cmake meson
# tier2: meson
use(cuda-11.8)
if(variant STREQUAL "meson")
  need(meson)
  file(WRITE "${src}/meson.build" "project('p', 'cuda')\n")
  set(ENV{PATH} "${tools}/cuda-11.8/bin:$ENV{PATH}:${tools}/meson/bin")
  run(meson setup build src FAILS ERROR)
  run("${launcher}" explain build PRINTS "^host-compiler: .*cuda-quirks build -- meson")
  return()
endif()

# CMake's own log of a check.
use(gcc-12)
write_project(
  CXX
  [[
include(CheckSourceCompiles)
check_source_compiles(CXX "#include <cuda_runtime.h>\nint main() {}" FOUND)
message(FATAL_ERROR "no CUDA")]]
)
configure(bare "-DCMAKE_CXX_COMPILER=${host}" FAILS "no CUDA" SILENT "No such file")
run("${launcher}" explain bare PRINTS "^toolkit-not-given: ")

# A stop of ours: in the folder's report, and in what it printed.
write_project(CUDA "")
configure(
  ours QUIRKS -DCMAKE_CUDA_HOST_COMPILER=g++
  FAILS "CudaQuirks: host-compiler: "
  SILENT "Call Stack|_cuda_quirks_"
)
expect_explained(host-compiler)
run("${launcher}" explain ours PRINTS "^host-compiler: .*report.json: unfixed" SILENT "Or try")
configure(typo QUIRKS -DCUDA_QUIRKS_PROBE=some FAILS "Valid values" SILENT "Call Stack")
file(RENAME "${work}/last.log" "${work}/stop.log")
run("${launcher}" explain stop.log PRINTS "itself stopped.*CUDA_QUIRKS_PROBE is 'some'")
run("${launcher}" explain src STATUS 2 PRINTS "no log and no report")
