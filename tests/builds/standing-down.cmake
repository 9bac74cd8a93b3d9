# Whatever we lack, the build runs as it would alone, with one line from us.
use_on_path(cuda-12.4)
copy_sources("${work}" kernel.cu)
set(job -- sh -c "nvcc -M kernel.cu && exit 7")

# Checks that the command which starts with the other arguments stands down for <reason>.
function(expect_alone reason)
  run(
    ${ARGN} ${job}
    STATUS 7
    PRINTS "^CudaQuirks: nothing is fixed: [^:]*${reason}.* kernel.o :"
    SILENT "CudaQuirks.*CudaQuirks|CMake Error"
  )
endfunction()

set(build "${launcher}" build --dir cuda-quirks)
expect_alone("can be written to" "${launcher}" build --dir kernel.cu/below)
set(
  job
  --
  env
  TMPDIR=.
  sh
  -c
  "nvcc -M kernel.cu && exit 7"
)
expect_alone("cannot be written to" env TMPDIR=/gone ${build})

file(MAKE_DIRECTORY "${work}/few")
foreach(
  name
  IN
  ITEMS sh env dirname mktemp mkdir rm cat
)
  need_program(${name}_path ${name})
  file(CREATE_LINK "${${name}_path}" "${work}/few/${name}" SYMBOLIC)
endforeach()
set(
  job
  --
  env
  "PATH=$ENV{PATH}"
  sh
  -c
  "nvcc -M kernel.cu && exit 7"
)
set(
  few
  env
  -u
  _CUDA_QUIRKS_PROGRAMS
  "PATH=${work}/few"
  ${build}
  --nvcc
  "${nvcc}"
)
expect_alone("no cmake" ${few})
file(CREATE_LINK "${CMAKE_COMMAND}" "${work}/few/cmake" SYMBOLIC)
expect_alone("needs a host compiler" ${few})

# With no home, the temporary folder will do.
run(
  env -u HOME -u XDG_CACHE_HOME "TMPDIR=${work}"
  "${launcher}" build -- nvcc -arch=sm_35 -c kernel.cu
  PRINTS "gpu-architectures: fixed"
)

# The folder goes while it is in use, or can no longer be written to.
file(REMOVE_RECURSE "${work}/cuda-quirks")
set(state cuda-quirks/.cuda-quirks)
repaired(sh -c "rm -rf ${state}/rules && touch ${state}/rules && nvcc -O1 -c kernel.cu")
repaired(sh -c "rm ${state}/shim && nvcc -M kernel.cu" PRINTS "not whole.* kernel.o :")
