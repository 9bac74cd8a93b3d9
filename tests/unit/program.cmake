# The unit tests of src/.
run(c++ -std=c++11 "-I${root}/src" "${root}/tests/unit/program.cpp" -o tests)
run(./tests PRINTS "^[1-9][0-9]+ checks, 0 failed")
