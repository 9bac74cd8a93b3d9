# variants: short verbose
# tier2: verbose
# A driver whose two halves differ, a PyTorch for another toolkit, and an nvcc that is off PATH.
use(cuda-13.0 python-3.9)
use_fake_driver()
set(ENV{FAKE_DRIVER} mismatch)
file(WRITE "${work}/site/torch/__init__.py" "raise SystemExit('it must not be imported')\n")
file(WRITE "${work}/site/torch/version.py" "__version__ = '2.4.0+cu121'\ncuda: str = '12.1'\n")
set(ENV{PYTHONPATH} "${work}/site")
set(ENV{PATH} "${tools}/python-3.9/bin:/usr/bin:/bin")
if(variant STREQUAL "verbose")
  set(ENV{CUDACXX} "${tools}/cuda-13.0")
  run(
    "${launcher}" doctor --verbose
    PRINTS "nvcc-not-found: fixed" "device-prop-fields: advisory" "Host compilers:.* gcc 12"
    SILENT "unknown"
  )
  return()
endif()
run(
  "${launcher}" doctor --nvcc "${tools}/cuda-13.0"
  PRINTS
    "\\.\\.\\. This machine builds CUDA, but does not run it. CMake: cmake -DCMAKE_TOOLCHAIN_FILE"
    "cuda-quirks build --nvcc ${nvcc} --"
    "error 803.*Reboot"
    "PyTorch 2.4.0.cu121 was built with CUDA 12.1, and nvcc is 13.0.* refuses"
  SILENT advisory
)
