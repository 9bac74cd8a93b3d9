# Code that binds NVTX by its symbols, as Fortran does, gets what the old library returned; and so
# does code that includes the header.
use_on_path(cuda-13.0)
need(cuda-12.4)
file(GLOB old "${tools}/cuda-12.4/targets/*")
set(
  main
  [[
#include <stdio.h>
int main(void) {
  const int pushed = nvtxRangePushA("step"), popped = nvtxRangePop();
  printf("%d %d %d\n", pushed, popped, (int)nvtxRangeStartA("span"));
}
]]
)
set(declared "int nvtxRangePushA(const char *), nvtxRangePop(void);\n")
file(WRITE "${src}/symbols.c" "${declared}unsigned long nvtxRangeStartA(const char *);\n${main}")
file(WRITE "${src}/header.c" "#include <nvToolsExt.h>\n${main}")
run(gcc src/header.c "-I${old}/include" "-L${old}/lib" "-Wl,-rpath,${old}/lib" -lnvToolsExt)
run(./a.out PRINTS "[0-9]")
set(expected "${output}")

set(folders "-I${toolkit}/include" "-L${toolkit}/lib" "-Wl,-rpath,${toolkit}/lib")
foreach(name IN ITEMS symbols header)
  repaired(
    gcc src/${name}.c ${folders} -lnvToolsExt
    PRINTS "nvtoolsext: fixed"
  )
  run(./a.out)
  expect_equal("${output}" "${expected}")
endforeach()

write_project(
  "C CXX"
  [[
find_package(CUDAToolkit REQUIRED)
set(names target flag)
set(items CUDA::nvToolsExt -lnvToolsExt)
if(CUDA_QUIRKS_ENABLE)
  find_library(found nvToolsExt REQUIRED)
  set(items CUDA::nvToolsExt ${found})
endif()
foreach(name item IN ZIP_LISTS names items)
  add_executable(${name} symbols.c)
  target_link_libraries(${name} ${item})
endforeach()
]]
)
foreach(enabled IN ITEMS "" nvtoolsext)
  configure(with${enabled} QUIRKS -DCUDA_QUIRKS_ENABLE=${enabled} SILENT unfixed)
  build(with${enabled})
  foreach(name IN ITEMS target flag)
    run(with${enabled}/${name})
    expect_equal("${output}" "${expected}")
  endforeach()
endforeach()
