# tier2: all
# Build trees of the released 1.1 go on working once the package is replaced in its place: one that
# the toolchain file configured, and one that was configured under `cuda-quirks build`.
use_on_path(cuda-13.0)
execute_process(
  COMMAND git -C "${root}" archive "--output=${work}/old.tar" --prefix=package/ bd506f6
  RESULT_VARIABLE failed
)
if(failed)
  missing("the history of this repository")
endif()
run(tar xf old.tar)
set(toolchain_file "${work}/package/cmake/CudaQuirksToolchain.cmake")
set(launcher "${work}/package/cuda-quirks")
write_project("CXX CUDA" "add_executable(app kernel.cu old.cu)")
file(WRITE "${src}/old.cu" "int finish() { return cudaThreadSynchronize(); }\n")
set(options -DCMAKE_CUDA_ARCHITECTURES=70 -DCUDA_QUIRKS_ENABLE=device-prop-fields)
configure(tree QUIRKS ${options} "-DCudaQuirks_DIR=${work}/package/cmake")
build(tree)
repaired("${cmake}" -S src -B shimmed -GNinja)
repaired("${cmake}" --build shimmed)
report_value(schema tree schema)

file(REMOVE_RECURSE "${work}/package")
foreach(
  name
  IN
  ITEMS cmake modules patches src cuda-quirks
)
  file(COPY "${root}/${name}" DESTINATION "${work}/package")
endforeach()
file(APPEND "${src}/old.cu" "int leave() { return cudaThreadExit(); }\n")
run("${cmake}" tree)
build(tree PRINTS "removed-api: fixed")
foreach(id IN ITEMS gpu-architectures removed-api device-prop-fields)
  expect_status(tree ${id} fixed)
endforeach()
report_value(now tree schema)
expect_equal("${now}" "${schema}")

# By itself, and then under `build` again.
build(shimmed)
file(APPEND "${src}/old.cu" "\n")
repaired("${cmake}" shimmed)
repaired("${cmake}" --build shimmed PRINTS "removed-api: fixed")
