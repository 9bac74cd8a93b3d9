# variants: 12.4-13.0-1 12.4-13.5-2 11.8-13.0-3 12.1-13.3-4
# tier2: 12.4-13.5-2 11.8-13.0-3 12.1-13.3-4
# A generated program prints on the host what it printed with the old toolkit. A variant is the old
# toolkit, the new one and the seed.
include("${root}/tests/harness/cccl_programs.cmake")
string(REPLACE "-" ";" parts "${variant}")
list(POP_FRONT parts old new seed)
write_cccl_program(uses.cu ${seed} RELEASE ${old} ROUNDS 6)

use(cuda-${old} gcc-11)
run("${nvcc}" -ccbin "${host}" ${cccl_options} uses.cu -o old)
use_on_path(cuda-${new})
run(nvcc ${cccl_options} uses.cu -o new FAILS "thrust/limits.h: No such file")
repaired(nvcc ${cccl_options} uses.cu -o new)
expect_status(. removed-cccl fixed)
expect_same_lines(./old ./new)
