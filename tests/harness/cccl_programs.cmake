# Generates programs that print what the old names of Thrust and CUB give, a line for each use.

# Sets <out> to one of the other arguments. The draws are the same on every machine.
macro(cccl_draw out)
  # gersemi: ignore
  set(choices ${ARGN})
  list(LENGTH choices count)
  math(EXPR state "(${state} * 1103515245 + 12345) % 2147483648")
  math(EXPR index "${state} / 65536 % ${count}")
  list(GET choices ${index} ${out})
endmacro()

# Draws all that a use may name:
#   T, U; I, J; S; F    Any arithmetic types; integers; a signed integer; a floating type
#   t, t_too; u         Small positive values of T, and of U
#   wild, wild_too      Values of T that may be negative, zero, infinite or NaN
#   n, m; cv; Extreme   Numbers from 1 to 20; qualifiers; Max or Min
macro(cccl_draw_all)
  set(
    integers
    int8_t
    uint8_t
    int16_t
    int
    unsigned
    int64_t
    uint64_t
  )
  foreach(name IN ITEMS T U)
    cccl_draw(${name} ${integers} float float double double)
  endforeach()
  foreach(name IN ITEMS I J)
    cccl_draw(${name} ${integers})
  endforeach()
  cccl_draw(S int16_t int int64_t)
  cccl_draw(F float double)
  foreach(name IN ITEMS n m)
    cccl_draw(${name} 1 2 3 4 5 7 8 11 13 16 19 20)
  endforeach()
  foreach(name IN ITEMS t t_too u)
    cccl_draw(${name} 3 4.5 7.25 33 64.75 90)
  endforeach()
  foreach(name IN ITEMS wild wild_too)
    if(T MATCHES "float|double")
      cccl_draw(${name} NAN NAN INFINITY -INFINITY 0.0 -0.0 1.5)
    else()
      cccl_draw(${name} -1 -128 0 0 127 255 70000)
    endif()
  endforeach()
  foreach(name IN ITEMS t t_too wild wild_too)
    set(${name} "(${T})${${name}}")
  endforeach()
  set(u "(${U})${u}")
  cccl_draw(cv const volatile "const volatile" " ")
  cccl_draw(Extreme Max Min)
endmacro()

# Adds <use> to the program, which runs it <where>, once for each round.
function(cccl_use where use)
  string(APPEND all_uses "${use}")
  set(all_uses "${all_uses}" PARENT_SCOPE)
  if(NOT where IN_LIST places OR (ARGN AND NOT "CUDA_${arg_RELEASE}" MATCHES "^${ARGN}"))
    return()
  endif()
  set(space_anywhere ANYWHERE)
  set(space_kernel __device__)
  set(space_block __device__)
  foreach(round RANGE 1 ${arg_ROUNDS})
    math(EXPR number "${number} + 1")
    cccl_draw_all()
    string(CONFIGURE "${use}" code @ONLY)
    cccl_draw(spelling qualified bare)
    if(spelling STREQUAL "bare")
      string(REGEX REPLACE "(thrust|cub)::(${members})([^A-Za-z0-9_])" "\\2\\3" code "${code}")
      # Old Thrust has a namespace cub of its own.
      string(
        REPLACE "cub::"
        "::cub::"
        code
        "using namespace thrust; using namespace ::cub;\n  ${code}"
      )
    endif()
    cccl_draw(position function template member)
    set(space "${space_${where}}")
    set(call "use_${number}()")
    if(position STREQUAL "function")
      string(APPEND functions "${space} void use_${number}() {\n  ${code}\n}\n")
    elseif(position STREQUAL "template")
      # Its type is then a dependent one.
      string(REGEX REPLACE "([^A-Za-z_])${T}([^A-Za-z0-9_])" "\\1Type\\2" code "${code}")
      string(APPEND functions "template <class Type = ${T}>\n")
      string(APPEND functions "${space} void use_${number}() {\n  ${code}\n}\n")
    else()
      string(APPEND functions "struct use_${number} { ${space} void run() {\n  ${code}\n} };\n")
      string(APPEND call ".run()")
    endif()
    if(arg_GPU AND space)
      string(APPEND functions "__global__ void kernel_${number}() { ${call}; }\n")
      set(threads 1)
      if(where STREQUAL "block")
        set(threads 64)
      endif()
      set(call "kernel_${number}<<<1, ${threads}>>>(); if (cudaDeviceSynchronize()) return 1")
    endif()
    string(APPEND calls "  printf(\"\\nuse_${number}:\"); ${call};\n")
  endforeach()
  foreach(name IN ITEMS state number functions calls)
    set(${name} "${${name}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Writes the program of a <seed> to <file>, with each use ROUNDS times, for comparing with the old
# toolkit RELEASE. It needs no GPU unless GPU is given.
function(write_cccl_program file seed)
  # gersemi: ignore
  cmake_parse_arguments(PARSE_ARGV 2 arg GPU "RELEASE;ROUNDS" "")
  file(STRINGS "${root}/modules/removed-cccl/names.txt" names REGEX "^[A-Za-z]")
  list(TRANSFORM names REPLACE " .*" "")
  list(JOIN names "|" members)
  string(REGEX REPLACE "[a-z]+::" "" members "${members}")
  set(places anywhere host)
  set(functions "#include \"cccl_uses.cuh\"\n")
  if(arg_GPU)
    set(places anywhere kernel block gpu)
    string(PREPEND functions "#define ON_A_GPU\n")
  endif()
  set(state ${seed})
  set(number 0)
  set(calls "")
  set(all_uses "")
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cccl_uses.cmake")
  foreach(name IN LISTS names)
    expect_match("${all_uses}" "${name}[^A-Za-z0-9_]")
  endforeach()
  file(WRITE "${work}/${file}" "${functions}int main() {\n${calls}  puts(\"\\nend\");\n}\n")
endfunction()

set(
  cccl_options
  -std=c++17
  -O2
  -w
  -arch=sm_75
  "-I${root}/tests/sources"
)

# Runs the programs <old> and <new>, and fails with each line in which they differ.
function(expect_same_lines old new)
  foreach(age IN ITEMS old new)
    run("${${age}}" PRINTS "use_1: .* end")
    string(REPLACE " use_" ";use_" lines_${age} "${output}")
  endforeach()
  set(differences "")
  foreach(before after IN ZIP_LISTS lines_old lines_new)
    if(NOT before STREQUAL after)
      string(APPEND differences "\n old ${before}\n new ${after}")
    endif()
  endforeach()
  expect_equal("${differences}" "")
endfunction()
