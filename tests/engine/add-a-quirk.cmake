# The example of docs/adding-a-quirk.md, added to a copy of the package as one folder.
use(cuda-12.4)
file(
  COPY "${root}/cmake" "${root}/modules" "${root}/cuda-quirks"
  DESTINATION "${work}/copy"
)
file(READ "${root}/docs/adding-a-quirk.md" guide)
foreach(pair "cmake|quirk.cmake" "cpp|probe.cu")
  string(REGEX MATCH "(.*)\\|(.*)" pair "${pair}")
  set(name "${CMAKE_MATCH_2}")
  string(REGEX MATCH "```${CMAKE_MATCH_1}\n([^`]*)```" block "${guide}")
  file(WRITE "${work}/copy/modules/device-lambdas/${name}" "${CMAKE_MATCH_1}")
endforeach()
file(COPY "${work}/copy/modules/device-lambdas/probe.cu" DESTINATION "${src}")
write_project(CUDA "add_library(code OBJECT probe.cu)")
set(toolchain_file "${work}/copy/cmake/CudaQuirksToolchain.cmake")
set(launcher "${work}/copy/cuda-quirks")
pair(device-lambdas build "extended-lambda")
run("${launcher}" list PRINTS "device-lambdas automatic")
