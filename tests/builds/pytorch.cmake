# variants: extension load refused
# tier2: all
# Real PyTorch 2.1.2, whose own pybind11 fails on nvcc 12.1 with GCC 12.
need(torch-2.1.2)
set(python "${tools}/torch-2.1.2/bin/python3")
set(ENV{PATH} "${tools}/torch-2.1.2/bin:$ENV{PATH}")
set(ENV{TORCH_CUDA_ARCH_LIST} 8.0)
set(ENV{TORCH_EXTENSIONS_DIR} "${work}/extensions")
use(cuda-12.1)
set(ENV{CUDA_HOME} "${tools}/cuda-12.1")
set(ENV{CPATH} "${toolkit}/include")
set(ENV{LIBRARY_PATH} "${toolkit}/lib")
file(COPY "${root}/tests/sources/torch_extension/" DESTINATION "${src}")
if(variant STREQUAL "load")
  run("${python}" src/load.py FAILS "template-name")
  repaired("${python}" src/load.py PRINTS "twice 21 is 42" "conversion-operator: fixed")
elseif(variant STREQUAL "extension")
  set(
    pip
    "${python}"
    -m
    pip
    install
    --no-build-isolation
    --no-index
    --target
    site
    ./src
  )
  run(${pip} FAILS "template-name")
  repaired(${pip} PRINTS "conversion-operator: fixed")
  set(ENV{PYTHONPATH} site)
  run("${python}" -c "import torch, twice\nprint(twice.of(21))" PRINTS 42)
else()
  use_on_path(cuda-11.8)
  install_compiler(gcc-11)
  unset(ENV{CUDA_HOME})
  set(show "${python}" -c "import os\nprint('has', os.environ['CXX'])")
  repaired(${show} PRINTS "CXX is set to" "has [^ ]*g\\+\\+-11")
  set(ENV{CXX} g++)
  repaired(${show} PRINTS "set CXX=" "has g\\+\\+ ")
endif()
