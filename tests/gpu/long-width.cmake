# The same source, with Windows's 32-bit long and with our spelling. nvcc for Linux cannot target
# Windows, so int stands for that long; other-toolkits.cmake runs the real Windows PTX.
need_gpu()
run(nvcc "${root}/tests/sources/load_ptx.cu" -o load)
set(elements int "long long")
set(results "42949672970 42949672970 0 0" "10 10 10 10")
foreach(element result IN ZIP_LISTS elements results)
  run(nvcc -ptx "-DELEMENT=${element}" "${root}/tests/sources/fill.cu" -o fill.ptx)
  run(./load fill.ptx PRINTS "^${result}")
endforeach()
