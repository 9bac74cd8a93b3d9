# The forms that GCC 12 refuses, with nvcc's own choice of host compiler.
use(cuda-12.1)
write_project(CUDA "add_executable(app garbled_loudly.cu)")
pair(garbled-templates build "expected template-name.*after .*typename.*is not a class")

# `explain` knows each of them alone.
file(READ "${work}/failure.log" log)
foreach(error IN ITEMS "expected template-name" "is not a class" "after [^ ]*typename")
  string(REGEX MATCH "[^\n]*${error}[^\n]*\n[^\n]*\n" one "${log}")
  file(WRITE "${work}/one.log" "${one}")
  run("${launcher}" explain one.log PRINTS "garbled-templates")
endforeach()
