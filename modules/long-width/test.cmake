# variants: linux mingw
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
add_executable(app type_names.cpp)
target_link_libraries(app CudaQuirks::headers -static)
target_compile_definitions(app PRIVATE "${DEFINE}")
set_target_properties(app PROPERTIES CXX_STANDARD 11)
cuda_quirks_apply(app)
cuda_quirks_type_name(int64 signed)
cuda_quirks_type_name(UINT8 unsigned)
message(STATUS "${signed}, ${unsigned}")
]]
)
set(common "int64=long long.size=unsigned long long.int8=signed char.uint16=unsigned short.")
set(
  rest
  "char32=unsigned int.bool=bool.small=unsigned char.wide=long long.float=float.double=double"
)
if(variant STREQUAL "mingw")
  need_program(mingw x86_64-w64-mingw32-g++-posix)
  need_program(wine wine)
  configure(build -DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_CXX_COMPILER=${mingw}" SILENT "CudaQuirks:")
  build(build -v PRINTS "CUDA_QUIRKS_LONG_WIDTH=1")
  expect_status(build long-width advisory probe)
  set(ENV{WINEPREFIX} "${work}/wine")
  set(ENV{WINEDEBUG} -all)
  run(
    "${wine}" build/app.exe
    PRINTS "long=int.ulong=unsigned int.${common}wchar=unsigned short.${rest}"
  )
  execute_process(COMMAND wineserver -k)
  return()
endif()
configure(build PRINTS "long long, unsigned char")
build(build -v SILENT "CUDA_QUIRKS_")
expect_status(build long-width absent probe)
run(build/app PRINTS "long=long long.ulong=unsigned long long.${common}wchar=int.${rest}")
foreach(type "long double" "int*" __int128)
  configure(build "-DDEFINE=UNSAFE=${type}")
  build(build FAILS "no safe spelling")
endforeach()
