# tier2: all
need(conda-build)
set(ENV{PATH} "${tools}/conda-build/bin:$ENV{PATH}")
set(
  conda
  conda
  build
  --croot
  "${work}/root"
  --override-channels
  -c
  conda-forge
  --no-anaconda-upload
)
run(${conda} "${root}/packaging/conda/cuda-quirks")
file(GLOB package "${work}/root/noarch/cuda-quirks-*")
run(cph extract "${package}" --dest unpacked)
run(grep -rlE "${work}|${root}/" unpacked/bin unpacked/share STATUS 1)

list(APPEND conda -c "file://${work}/root" "${root}/packaging/conda/consumer")
run("${cmake}" -E env WITHOUT_CUDA_QUIRKS=1 ${conda} FAILS "expected template-name")
run(${conda} PRINTS "conversion-operator: fixed")

# The same package does the main job, with an nvcc that conda does not have.
use(cuda-11.8 gcc-11 pybind11-2.10.0 python-3.9)
file(COPY "${root}/examples/pybind11/" DESTINATION "${src}")
configure(
  build "-DCudaQuirks_DIR=${work}/unpacked/share/cmake/CudaQuirks" "-DPython_EXECUTABLE=${python}"
  "-Dpybind11_DIR=${pybind11}/share/cmake/pybind11"
  PRINTS "opaque-enum-cast: fixed"
)
build(build)
expect_example_adds(
  "${cmake}"
  -E
  chdir
  build
  "${python}"
)
