# For tools/gpu-bundle, as a case: builds generated programs with the old Thrust and CUB, and keeps
# them, with their sources, in the folder ${variant}.
include("${root}/tests/harness/cccl_programs.cmake")
set(releases 12.4 12.4 11.8)
set(seeds 1 2 3)
foreach(release seed IN ZIP_LISTS releases seeds)
  set(name uses-${release}-${seed})
  write_cccl_program(${name}.cu ${seed} RELEASE ${release} ROUNDS 2 GPU)
  use(cuda-${release} gcc-11)
  run("${nvcc}" -ccbin "${host}" ${cccl_options} -Xlinker -s ${name}.cu -o ${name})
  file(COPY "${work}/${name}" "${work}/${name}.cu" DESTINATION "${variant}")
endforeach()
