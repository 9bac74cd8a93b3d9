# patch gives the same bytes on Windows as here, whatever ends the lines.
use(pybind11-2.10.0)
use_windows()
foreach(form lf crlf mixed)
  file(
    COPY "${pybind11}/include/pybind11/cast.h" "${pybind11}/include/pybind11/pybind11.h"
    DESTINATION "${work}/a [tree/${form}"
  )
endforeach()
run(sh -c "cd a*tree && sed -i 's/$/\r/' crlf/* && sed -i '1~3s/$/\r/' mixed/*")
run(sh -c "truncate -s-1 a*tree/lf/cast.h")
run(sh -c "cp -a a*tree expected")
run("${launcher}" patch expected PRINTS "Patched")
at_prompt("cuda-quirks patch --check \"W:\\a [tree\"" STATUS 1 PRINTS "crlf/cast.h")
at_prompt("cuda-quirks patch \"a [tree\"" PRINTS "Patched")
run(sh -c "diff -r expected a*tree")
