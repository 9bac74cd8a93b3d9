# tier2: all
# Damaged copies of nvcc's real output, under the address and undefined-behaviour sanitizers.
use(cuda-11.8 gcc-11)
include("${root}/tests/harness/template_programs.cmake")
run(
  c++ -std=c++11 -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
  -D_GLIBCXX_ASSERTIONS "-I${root}/src" -include
  "${CMAKE_CURRENT_LIST_DIR}/repair.cpp" "${CMAKE_CURRENT_LIST_DIR}/test-fuzz.cpp" -o fuzz
)
foreach(seed RANGE 1 3)
  write_program("${work}/program.cu" ${seed} 12 "")
  run("${nvcc}" "-ccbin=${host}" -std=c++17 -w --keep -cuda program.cu)
  # Only the program's own part of each text, so that the damage falls where it matters.
  foreach(name IN ITEMS program.cudafe1.cpp program.cpp4.ii)
    file(READ "${work}/${name}" text)
    string(REGEX MATCH "# [0-9]+ \"program.cu\"\n+extern \"C\" int printf.*" text "${text}")
    file(WRITE "${work}/${name}" "${text}")
  endforeach()
  run(./fuzz 1500 program.cudafe1.cpp program.cpp4.ii PRINTS "^[0-9][0-9][0-9]+ texts were changed")
endforeach()
