need_gpu()
write_project(
  "CXX CUDA"
  "find_package(CudaQuirks REQUIRED)\ncuda_quirks_check_gpu(result)\nmessage(STATUS \"result: \
\${result}.\")"
)
configure(build QUIRKS -DCMAKE_CUDA_ARCHITECTURES=native PRINTS "result: ok" SILENT Warning)
report_value(capability build gpu devices 0 compute_capability)
report_value(width build gpu type_widths device long)
expect_equal("${width}" 8)

# Machine code of another major version, and no PTX.
set(other 75-real)
if(capability MATCHES "^7")
  set(other 80-real)
endif()
string(REPLACE . "" own "${capability}")
configure(build -DCMAKE_CUDA_ARCHITECTURES=${other} PRINTS "Add ${own} to.*result: no-kernel-image")

# PTX from the future: a wrapper raises the version line before fatbinary packs it.
need_program(nvcc nvcc)
script(
  "${work}/bin/nvcc"
  "case \"$*\" in *check.cu*) ;; *) exec '${nvcc}' \"$@\" ;; esac
'${nvcc}' --dryrun --keep \"$@\" 2>&1 | sed -e 's/^#. //' -e '/^[A-Z_]*=.* /d' -e '/^ptxas/d' \\
  -e '/^fatbinary/i sed -i \"s/^.version .*/.version 99.9/\" *.ptx' \\
  -e '/^-- /d' -e '/^rm /d' > steps
exec sh -e steps"
)
configure(
  future "-DCMAKE_CUDA_COMPILER=${work}/bin/nvcc" -DCMAKE_CUDA_ARCHITECTURES=75-virtual
  PRINTS "result: ptx-too-new"
)

run("${cmake}" -E env CUDA_VISIBLE_DEVICES= "${cmake}" build PRINTS "result: no-device")
