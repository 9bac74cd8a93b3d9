# Each mistake gets status 2 and its cause, and nothing of the user's is lost.
use_on_path(cuda-12.4)
run("${launcher}" build STATUS 2 PRINTS "no command")
run("${launcher}" build --dir -- true STATUS 2 PRINTS "--dir needs a path")
run("${launcher}" build --fast -- true STATUS 2 PRINTS "does not know '--fast'")
run("${launcher}" env make STATUS 2 PRINTS "takes no command.* false")
run("${launcher}" build --nvcc gone -- true STATUS 2 PRINTS "not a program")
run("${launcher}" build --dir other --nvcc /bin/true -- true STATUS 2 PRINTS "no nvcc that runs")
file(WRITE "${work}/mine/notes.txt" "mine")
run("${launcher}" build --dir mine -- true STATUS 2 PRINTS "not a repaired toolkit")
run("${launcher}" build --dir "${tools}/cuda-12.4/ours" -- true STATUS 2 PRINTS "left alone")
file(GLOB left RELATIVE "${work}/mine" "${work}/mine/*")
expect_equal("${left}" notes.txt)

run("${cmake}" -E env CUDA_QUIRKS_ENABLE=misspelt "${launcher}" build -- true STATUS 2)

# Two first runs at once, one after an interrupted run, and one inside another.
set(build "'${launcher}' build --dir cuda-quirks --")
run(sh -c "${build} nvcc --version & ${build} nvcc --version && wait $!" PRINTS "12.4.*12.4")
file(WRITE "${work}/cuda-quirks/bin/mine" "mine")
file(REMOVE "${work}/cuda-quirks/.cuda-quirks/ready" "${work}/cuda-quirks/.cuda-quirks/notes")
run(cuda-quirks/bin/nvcc --version PRINTS "not whole.*12.4")
repaired(sh -c "${build} nvcc --version" PRINTS 12.4)
repaired(gone STATUS 127 PRINTS "cannot run gone")
run("${launcher}" env --nvcc cuda-quirks/bin/nvcc STATUS 2 PRINTS "would call itself")

file(READ "${work}/cuda-quirks/bin/mine" mine)

script(
  "${work}/loop/nvcc"
  "[ -e looped ] && exec '${work}/looping/bin/nvcc'\nexec '${nvcc}' \"$@\""
)
run(
  "${launcher}" build --dir looping --nvcc loop/nvcc -- sh -c "touch looped && nvcc --version"
  STATUS 2
  PRINTS "calls it again"
)
