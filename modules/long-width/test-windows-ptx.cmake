# On Windows a kernel's long is stored as 32 bits, and our spelling as 64.
need_program(clang clang++-14)
write_project(
  NONE
  [[
find_package(CudaQuirks REQUIRED)
cuda_quirks_type_name(int64 spelling)
file(WRITE "${CMAKE_BINARY_DIR}/spelling" "${spelling}")
]]
)
configure(build)
file(READ "${work}/build/spelling" spelling)
set(
  compile
  "${clang}"
  --target=x86_64-pc-windows-msvc
  -x
  cuda
  -nocudainc
  -nocudalib
  --cuda-device-only
  -O1
  -S
  "${root}/tests/sources/fill.cu"
  -o
  -
)
run(${compile} -DELEMENT=long PRINTS "st.global.u32" SILENT "st.global.u64")
run(${compile} "-DELEMENT=${spelling}" PRINTS "st.global.u64" SILENT "st.global.u32")
