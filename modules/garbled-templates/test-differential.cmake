# variants: cuda-11.8+gcc-11/1-2 cuda-11.8+gcc-11/3-22 cuda-11.2+gcc-10/23-26 cuda-12.1/27-36
# variants: cuda-13.0+gcc-11/37-40 cuda-12.4/41-46 cuda-13.3/47-56 cuda-11.8+clang/57-62
# tier2: cuda-11.8+gcc-11/3-22 cuda-11.2+gcc-10/23-26 cuda-12.1/27-36
# tier2: cuda-13.0+gcc-11/37-40 cuda-12.4/41-46 cuda-13.3/47-56 cuda-11.8+clang/57-62
# A program made from a seed prints what it does when the host compiler alone compiles it. One that
# only looks like those reaches that compiler byte for byte as nvcc wrote it.
include("${root}/tests/harness/template_programs.cmake")
string(REGEX MATCH "(.*)/(.*)-(.*)" ignored "${variant}")
set(first ${CMAKE_MATCH_2})
set(last ${CMAKE_MATCH_3})
string(REPLACE "+clang" "" names "${CMAKE_MATCH_1}")
need_program(host g++)
use(${names})
if(variant MATCHES "clang")
  need_program(clang clang++-14)
  set(host "${clang}")
  list(APPEND lane "-DCMAKE_CUDA_HOST_COMPILER=${clang}")
endif()
set(unharmed qualified)
if(variant MATCHES "^cuda-(12.4|13.3)/")
  set(unharmed plain)
endif()

write_project(CUDA "add_library(code OBJECT kernel.cu)")
rescue(with -DCUDA_QUIRKS_ENABLE=garbled-templates)
file(GLOB interposer "${work}/with/cuda-quirks/build/program/*/interposer")
set(bare "${nvcc}" -std=c++17 -w "-ccbin=${host}")
set(ours "${nvcc}" -std=c++17 -w "-ccbin=${interposer}")

foreach(seed RANGE ${first} ${last})
  message(STATUS "Seed ${seed}")
  write_program("${work}/program.cu" ${seed} 60 "")
  run("${host}" -std=c++17 -w -x c++ program.cu -o expected)
  run(./expected PRINTS "part60=")
  set(expected "${output}")
  run(${ours} program.cu -o actual SILENT "CudaQuirks")
  run(./actual)
  expect_equal("${output}" "${expected}")
  if(seed EQUAL first)
    execute_process(
      COMMAND sh -c "\"$@\" && ./garbled" sh ${bare} program.cu -o garbled
      WORKING_DIRECTORY "${work}"
      OUTPUT_VARIABLE garbled
      ERROR_QUIET
    )
    string(REPLACE "\n" " " garbled "${garbled}")
    expect_no_match("${garbled}" "^${expected}$")
  endif()

  write_program("${work}/program.cu" ${seed} 60 ${unharmed})
  foreach(way IN ITEMS bare ours)
    run(${${way}} --keep -cuda program.cu SILENT "CudaQuirks")
    file(MD5 "${work}/program.cudafe1.cpp" hash_${way})
  endforeach()
  expect_equal(${hash_ours} ${hash_bare})
endforeach()
