# Each restored call gives what it gave with the old toolkit, whose programs tools/gpu-bundle built.
need_gpu()
include("${root}/tests/harness/legacy.cmake")
set(bundle "${root}/build-gpu-bundle/legacy")
if(NOT EXISTS "${bundle}")
  message(FATAL_ERROR "SKIPPED: this needs the folder that tools/gpu-bundle makes")
endif()
file(GLOB names RELATIVE "${bundle}" "${bundle}/*-*")
find_program(nvcc nvcc REQUIRED)
execute_process(
  COMMAND nvcc -M -x cu -include npp.h /dev/null
  RESULT_VARIABLE no_npp
  OUTPUT_QUIET
)
if(no_npp)
  message(STATUS "This toolkit has no NPP, so that is not compared.")
  list(FILTER names EXCLUDE REGEX "^npp")
endif()
write_legacy_project("${names}")
configure(
  new QUIRKS -DCUDA_QUIRKS_ENABLE=device-prop-fields,half-operators -DCMAKE_CUDA_ARCHITECTURES=75
  SILENT "un(fixed|known):"
)
build(new --parallel)
set(ENV{LD_LIBRARY_PATH} "${bundle}/lib:$ENV{LD_LIBRARY_PATH}")
foreach(name IN LISTS names)
  # The programs of the runtime take a seed for their order of calls.
  set(seeds 1)
  if(name MATCHES "^runtime")
    set(seeds "1;2;3")
  endif()
  foreach(seed IN LISTS seeds)
    run("${bundle}/${name}" ${seed} PRINTS "[1-9]")
    set(old "${output}")
    run(new/${name} ${seed})
    expect_equal("${name} ${seed}: ${output}" "${name} ${seed}: ${old}")
  endforeach()
endforeach()
