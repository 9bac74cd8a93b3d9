# The real Windows CMake and nvcc.exe under Wine, from the launcher. There is no cl.exe.
use_windows()
at_prompt("cuda-quirks --help" PRINTS "^Usage: cuda-quirks")
at_prompt("cuda-quirks --version" PRINTS "^cuda-quirks [0-9]")
at_prompt("cuda-quirks --cmake-dir" PRINTS "^Q:/Cuda Quirks/cmake")
at_prompt("cuda-quirks list" PRINTS "long-width")
at_prompt("cuda-quirks mend" STATUS 2 PRINTS "'mend' is not a verb")
foreach(verb "run -- app" "build -- nmake" env)
  at_prompt("cuda-quirks ${verb}" STATUS 2 PRINTS "needs Linux")
endforeach()

# nvcc.exe's own words: from a file, from a pipe, and as PowerShell saves them.
file(WRITE "${work}/a kernel.cu" "")
at_prompt("nvcc -arch=sm_52 -c \"a kernel.cu\"" FAILS "Unsupported gpu")
file(COPY_FILE "${work}/last.log" "${work}/a (b) & c.log")
run(iconv -f UTF-8 -t UTF-16 "a (b) & c.log" -o wide.log)
set(named PRINTS "(^| )gpu-architectures: " SILENT "CMake Error")
at_prompt("cuda-quirks explain \"W:\\a (b) & c.log\"" ${named})
at_prompt("cuda-quirks explain wide.log" ${named})
at_prompt("cuda-quirks explain" INPUT "${work}/wide.log" ${named})
at_prompt("cuda-quirks explain - <\"a (b) & c.log\"" ${named})
at_prompt("cuda-quirks explain typed.cmd" STATUS 1)

# doctor finds nvcc.exe once, however it is named, and says what it lacks.
set(nvcc "C:/Program Files/CUDA/bin/nvcc.exe")
set(ENV{CUDA_PATH} "c:\\program files\\cuda")
at_prompt("cuda-quirks doctor" STATUS 1 PRINTS "${nvcc}" SILENT "program files|No CUDA")
at_prompt(
  "cuda-quirks doctor --json --nvcc \"C:\\Program Files\\CUDA\\bin\\nvcc\""
  STATUS 1
  PRINTS "\"nvcc\" *: \"${nvcc}\""
)
