# The reader of generator expressions answers yes, no or maybe.
include("${root}/cmake/CudaQuirks.cmake")
set(CMAKE_CUDA_COMPILER_ID NVIDIA)
set(CMAKE_CUDA_COMPILER_VERSION 12.4.131)
set(CMAKE_CXX_COMPILER_ID GNU)

# Checks what <text> gives a CUDA source in a Debug build: the <certain> items, and the <possible>.
function(expect_items text certain possible)
  _cuda_quirks_evaluate(items "${text}" CUDA Debug)
  expect_equal("${text}: ${items} / ${items_maybe}" "${text}: ${certain} / ${possible}")
endfunction()

expect_items("-a;$<$<COMPILE_LANGUAGE:CXX,CUDA>:-b;-c>;$<$<COMPILE_LANGUAGE:C>:-d>" "-a;-b;-c" "")
expect_items("$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-a>$<$<CUDA_COMPILER_ID:NVIDIA>:-b>" -b "")
expect_items("$<$<VERSION_LESS:$<CUDA_COMPILER_VERSION>,12>:-a>" "" "")
expect_items("$<IF:$<CONFIG:debug>,-a$<COMMA>b,-c>" "-a,b" "")
expect_items("$<BUILD_INTERFACE:-a>;$<INSTALL_INTERFACE:-b>" -a "")
expect_items("$<$<NOT:$<BOOL:x-NOTFOUND>>:-a>" -a "")
expect_items("-a;$<$<TARGET_POLICY:CMP0104>:-b;-c>" -a "-b;-c")
expect_items("$<IF:$<TARGET_POLICY:CMP0104>,-a,-b>" "" "-a;-b")
expect_items("$<$<AND:$<TARGET_POLICY:CMP0104>,$<CONFIG:Release>>:-a>" "" "")
expect_items("$<$<OR:$<TARGET_POLICY:CMP0104>,$<CONFIG:Debug>>:-a>" -a "")
expect_items("-a;$<$<COMPILE_LANGUAGE:CUDA>:>;$<$<BOOL:>:-b>;$<$<STREQUAL:,>:-c>" "-a;-c" "")
