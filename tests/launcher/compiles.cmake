# A source with one defect is compiled twice, and with a warm ccache not at all. The configure
# compiles no source, and a healthy build never makes our program.
use(cuda-13.0)
need_program(ccache ccache)
set(ENV{CCACHE_DIR} "${work}/ccache")
script(
  "${work}/bin/cc"
  "case $* in *-E*) ;; *) echo \"$*\" >>'${work}/calls' ;; esac\nexec cc \"$@\""
)

# Checks how often each source has been compiled since the last check.
function(expect_compiled expected)
  file(STRINGS "${work}/calls" calls REGEX "/(old|new)\\.c$")
  list(TRANSFORM calls REPLACE ".*/" "")
  list(SORT calls)
  expect_equal("${calls}" "${expected}")
  file(WRITE "${work}/calls" "")
endfunction()

set(start "#include <cuda.h>\nint make(CUcontext *made) { return cuCtxCreate(made,")
file(WRITE "${src}/old.c" "${start} 0, 0); }\n")
file(WRITE "${src}/new.c" "${start} 0, 0, 0); }\n")
write_project(
  "C CXX"
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
add_library(old OBJECT old.c)
add_library(new OBJECT new.c)
]]
)
list(APPEND lane "-DCMAKE_C_COMPILER=${work}/bin/cc" "-DCUDA_QUIRKS_CACHE_DIR=${work}/cache")
configure(build QUIRKS "-DCMAKE_C_COMPILER_LAUNCHER=${ccache}" SILENT CudaQuirks:)
expect_compiled("")
expect_status(build removed-api advisory)
build(build --target new SILENT CudaQuirks:)
expect_compiled(new.c)
file(GLOB programs "${work}/build/cuda-quirks/build/*program*")
expect_equal("${programs}" "")
build(build PRINTS "removed-api: fixed: [^:]* old.c")
expect_compiled("old.c;old.c")
expect_status(build removed-api fixed)

build(build PRINTS "no work to do")
configure(build)
expect_status(build removed-api fixed)
file(REMOVE_RECURSE "${work}/build")
rescue(build "-DCMAKE_C_COMPILER_LAUNCHER=${ccache}" PRINTS "removed-api: fixed")
expect_compiled("")

# What is remembered of a failure does not outlive the port.
file(WRITE "${src}/old.c" "${start} 0, 0, 0); }\n")
build(build SILENT CudaQuirks:)
expect_compiled(old.c)
expect_status(build removed-api advisory)
