# variants: cuda-13.0+clang-20 cuda-13.5+clang-22
# tier2: cuda-13.5+clang-22
# Each name in each position, with and without its namespace: the error is recognised, and `explain`
# names the quirk if the library shows in it. One source holds them all, a line each.
use(${variant})
string(REGEX MATCH "clang.*" clang "${variant}")
set(module "${root}/modules/removed-cccl")
include("${module}/errors.cmake")

# NAME is the name, and ARGUMENTS what follows it. $ stands for a semicolon.
set(
  forms_class
  "struct D : NAME ARGUMENTS {}$"
  "template <class T> struct D : public NAME ARGUMENTS {}$"
  "void f() { NAME ARGUMENTS()$ }"
  "NAME ARGUMENTS variable$"
  "void f(NAME ARGUMENTS parameter)$"
  "struct S { NAME ARGUMENTS member$ }$"
  "typedef typename NAME ARGUMENTS::Type T$"
  "Box<NAME ARGUMENTS> box$"
  "auto address = &NAME ARGUMENTS::operator()$"
)
set(forms_template "${forms_class}")
set(forms_macro "void f() { NAME ARGUMENTS$ }" "void f() { using T = decltype(NAME ARGUMENTS)$ }")
set(forms_function "${forms_macro}" "void f() { auto address = &NAME$ }")

set(text "#include <thrust/functional.h>\n#include <cub/util_type.cuh>\n")
string(APPEND text "struct Odd {}$ struct Below {}$ template <class> struct Box {}$ int number$\n")
set(line 3)
file(STRINGS "${module}/names.txt" table REGEX "^[A-Za-z]")
foreach(row IN LISTS table)
  string(REGEX MATCH "^([^ ]+) +([a-z]+) *(.*)$" row "${row}")
  set(name "${CMAKE_MATCH_1}")
  string(REPLACE " ARGUMENTS" "${CMAKE_MATCH_3}" forms "${forms_${CMAKE_MATCH_2}}")
  string(REPLACE NAME "${name}" uses "${forms}")
  if(name MATCHES "^(.*)::(.*)$")
    set(library ${CMAKE_MATCH_1})
    string(REPLACE NAME "${CMAKE_MATCH_2}" bare "${forms}")
    list(TRANSFORM bare PREPEND "using namespace ${library}$ ")
    list(APPEND uses ${bare} "using ${name}$")
  endif()
  foreach(use IN LISTS uses)
    math(EXPR line "${line} + 1")
    set(use_${line} "${use}")
    string(APPEND text "namespace n${line} { ${use} }\n")
  endforeach()
endforeach()
string(REPLACE "$" ";" text "${text}")
file(WRITE "${work}/uses.cu" "${text}")

# Checks what the compiler, given as the arguments, says of each line of uses.cu.
function(expect_recognised)
  run(${ARGN} uses.cu FAILS error)
  file(READ "${work}/last.log" log)
  string(REPLACE ";" "," log "${log}")
  string(REGEX MATCHALL "uses.cu[:(][0-9]+[:)0-9]* error[^\n]*\n[^\n]*" errors "${log}")
  foreach(error IN LISTS errors)
    string(REGEX MATCH "[0-9]+" number "${error}")
    string(APPEND said_${number} "${error}\n")
  endforeach()
  set(shapes "")
  foreach(number RANGE 4 ${line})
    expect_match("${said_${number}}(line ${number})" "${fails_with}")
    # Each wording is explained once.
    string(REGEX MATCH "error[^,\n]*" shape "${said_${number}}")
    string(REGEX REPLACE "[\"'][^ ]*[\"']|[^ ]+ is not" "" shape "${shape}")
    if(NOT use_${number} MATCHES "^using namespace" AND NOT shape IN_LIST shapes)
      list(APPEND shapes "${shape}")
      file(WRITE "${work}/last.log" "${said_${number}}")
      expect_explained(removed-cccl)
    endif()
  endforeach()
endfunction()

set(ENV{LC_ALL} C)
set(
  host
  -std=c++17
  -fsyntax-only
  "-I${toolkit}/include"
  "-I${toolkit}/include/cccl"
  -x
  c++
)
expect_recognised(g++ ${host})
expect_recognised("${tools}/${clang}/bin/clang++" -ferror-limit=0 -fno-spell-checking ${host})
expect_recognised("${nvcc}" -ptx -Xcudafe --error_limit=10000)

# Other libraries' names are not ours to explain.
file(
  WRITE "${work}/other.log"
  [[
a.cu(1): error: namespace "cublas" has no member "Sum"
a.cu(2): error: class "cub::DeviceScan" has no member "Max"
a.cu(3): error: identifier "Max" is undefined
a.cpp:4:1: error: 'identity' is not a member of 'std'
a.cpp:5:1: error: expected template-name before '<' token
    5 | struct F : std::unary_function<int, int> {};
]]
)
run("${launcher}" explain other.log FAILS "No known quirk")
