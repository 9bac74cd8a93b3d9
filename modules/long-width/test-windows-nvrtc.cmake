# NVIDIA's own NVRTC for Windows, under Wine, stores a long as 32 bits, and our spelling as 64.
need_program(mingw x86_64-w64-mingw32-g++-posix)
use_windows()
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
add_executable(app long_width_jit.cpp)
target_include_directories(app PRIVATE "${CUDA}/include")
target_link_libraries(app "${CUDA}/bin/x86_64/nvrtc64_130_0.dll" -static-libstdc++ -static-libgcc)
cuda_quirks_apply(app)
]]
)
configure(
  build -DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_CXX_COMPILER=${mingw}"
  "-DCUDA=${tools}/windows/drive_c/Program Files/CUDA"
  "-DCMAKE_CXX_STANDARD_LIBRARIES=-Wl,-Bstatic,--whole-archive -lwinpthread -Wl,--no-whole-archive"
)
expect_status(build long-width advisory probe)
build(build)
set(ENV{WINEPATH} "C:\\Program Files\\CUDA\\bin\\x86_64")
run(wine build/app.exe long PRINTS "st.global.[ub]32" SILENT "st.global.[ub]64")
run(wine build/app.exe PRINTS "st.global.[ub]64" SILENT "st.global.[ub]32")
