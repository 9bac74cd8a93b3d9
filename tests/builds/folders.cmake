# A folder belongs to one toolchain for life, and is freed only as far as nothing can need it.
need(cuda-12.4 cuda-13.0)
set(ENV{XDG_CACHE_HOME} "${work}/cache")
file(MAKE_DIRECTORY "${work}/project")
set(note "cd project && '${launcher}' build --nvcc \"$0\" -- sh -c 'echo $CUDA_HOME'")
script("${work}/leaving/nvcc" "exec '${tools}/cuda-13.0/bin/nvcc' \"$@\"")
foreach(name IN ITEMS old new)
  string(REPLACE old "${tools}/cuda-12.4/bin" bin ${name})
  string(REGEX REPLACE "^new$" "${work}/leaving" bin "${bin}")
  run(sh -c "${note}" "${bin}/nvcc")
  string(STRIP "${output}" ${name})
endforeach()
run("${old}/bin/nvcc" --version PRINTS "release 12.4")
run("${new}/bin/nvcc" --version PRINTS "release 13.0")

# So does one that is named, and its report stays in its place. Other options do not upset a build.
set(build "'${launcher}' build --dir cuda-quirks --nvcc '${tools}")
run(sh -c "${build}/cuda-12.4/bin/nvcc' -- true")
run(sh -c "${build}/cuda-13.0/bin/nvcc' -- nvcc --version" PRINTS "release 13.0")
run(cuda-quirks/bin/nvcc --version PRINTS "release 12.4")
report_value(version . toolchain cuda_version)
expect_match("${version}" "^13.0")
copy_sources("${work}" kernel.cu)
set(outer "${build}/cuda-12.4/bin/nvcc' --")
file(
  WRITE "${work}/both"
  "CUDA_QUIRKS_ARCHITECTURES=90 ${outer} nvcc -c kernel.cu\nnvcc -dryrun kernel.cu\n"
)
run(sh -c "${outer} sh both" PRINTS "building for 90.*compute_52")

run("${launcher}" clean PRINTS "^Nothing to free")
set(running "cd project && '${launcher}' build --nvcc '${work}/leaving/nvcc' --")
run(sh -c "${running} '${launcher}' clean --all" PRINTS "in use: ${new}")
file(REMOVE_RECURSE "${work}/project" "${work}/leaving")
run("${launcher}" clean PRINTS "removed: ${new}")
run("${old}/bin/nvcc" "-I${old}/include" -c kernel.cu SILENT CudaQuirks)
run(find "${work}/cache" -type f -size +8k SILENT .)
run("${launcher}" clean mine STATUS 2 PRINTS "only --all")
