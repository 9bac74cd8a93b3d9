# variants: clang-14 clang-18 clang-18-guard-reverted
use(cuda-11.8)
set(flags "-isystem ${toolkit}/include")
set(source noinline_library.cu)
if(variant STREQUAL "clang-14")
  use_clang(clang-14 ${flags})
elseif(variant STREQUAL "clang-18")
  use_clang(clang-18 ${flags} -stdlib=libc++)
  set(source noinline_attribute.cu)
else()
  # No release is like this: it is libc++ 18.1.8 without the guard that earlier snapshots lacked.
  need(clang-18)
  file(COPY "${tools}/clang-18/include/c++/v1" DESTINATION "${work}")
  file(READ "${work}/v1/__config" config)
  string(
    REGEX REPLACE "(define _LIBCPP_NOINLINE)[^\n]*"
    "\\1 __attribute__((__noinline__))"
    config
    "${config}"
  )
  file(WRITE "${work}/v1/__config" "${config}")
  use_clang(clang-18 ${flags} -stdlib=libc++ "-stdlib++-isystem ${work}/v1")
endif()
write_project(
  CUDA
  "add_library(code OBJECT ${source})\ntarget_compile_options(code PRIVATE -O3 -save-temps=obj)"
)
pair(noinline-macro build "undeclared identifier 'noinline'")
file(GLOB_RECURSE ptx "${work}/with/CMakeFiles/code.dir/*sm_75.s")
file(READ "${ptx}" ptx)
expect_match("${ptx}" "call[.a-z]*[^;]*tripled")

if(variant STREQUAL "clang-18")
  # This standard library is healthy, and so is a source that reads nothing else.
  file(WRITE "${src}/healthy.cu" "#include <memory>\n__device__ __noinline__ void f() {}\n")
  write_project(
    CUDA
    "add_library(code OBJECT noinline_library.cu)\nadd_library(bystander OBJECT healthy.cu)"
  )
  configure(with)
  build(with)
  compile_command(command with bystander healthy.cu)
  expect_no_match("${command}" "undefine")
elseif(variant STREQUAL "clang-14")
  write_project(
    CUDA
    "add_library(code OBJECT noinline_attribute.cu)\ntarget_compile_definitions(code PRIVATE \
\${HOW})"
  )
  configure(with)
  build(with FAILS "undeclared identifier 'noinline'")
  configure(with -DHOW=PROTECT)
  build(with)
endif()
