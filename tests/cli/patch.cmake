use(pybind11-2.10.0)
need(pybind11-2.9.2 pybind11-2.12.0)
set(tree "${work}/a [tree] é")
file(COPY "${pybind11}/include/pybind11" DESTINATION "${tree}/one")
file(COPY "${tools}/pybind11-2.9.2/include/pybind11" DESTINATION "${tree}/two")
file(COPY "${tools}/pybind11-2.12.0/include/pybind11" DESTINATION "${tree}/safe")
run(sed -i "s/$/\r/" "${tree}/two/pybind11/cast.h")
run(cp -a "${tree}" original)
run(
  "${launcher}"
  patch
  --check
  "${tree}"
  STATUS 1
  PRINTS "Would patch: .*one/pybind11/cast.h"
  SILENT "safe/"
)
run(diff -r original "${tree}")

# One copy that no patch fits holds back all of them.
run(sed -i "s/R> &op,/R> \\&renamed,/" "${tree}/two/pybind11/pybind11.h")
run("${launcher}" patch "${tree}" STATUS 1 PRINTS "No patch fits.*two/pybind11/pybind11.h")
run(diff -r original/one "${tree}/one")
run(cp original/two/pybind11/pybind11.h "${tree}/two/pybind11/")

# What a killed run leaves is cleared away.
file(WRITE "${tree}/one/pybind11/cast.h.cuda-quirks-new" "half")
run("${launcher}" patch "${tree}" PRINTS "Patched:")
run(cp -a "${tree}" once)
run("${launcher}" patch "${tree}" PRINTS "Nothing to patch")
run("${launcher}" patch --check "${tree}")
run(diff -r once "${tree}")
run(grep -cv "\r$" "${tree}/two/pybind11/cast.h" STATUS 1)

# The diffs are ordinary ones: patch(1) gives the same files.
need_program(patch patch)
foreach(
  diff
  opaque-enum-cast/from-2.9.2
  conversion-operator/lvalue
  conversion-operator/rvalue-from-2.9.2
)
  set(diff "${root}/patches/pybind11/${diff}.diff")
  run("${patch}" -d original/one -p1 --no-backup-if-mismatch -i "${diff}")
endforeach()
run(diff -r original/one "${tree}/one")
