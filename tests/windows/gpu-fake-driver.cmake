# GPU tests of a Windows build, run under Wine. The driver is a fake.
need_program(mingw x86_64-w64-mingw32-g++-posix)
use_windows()
file(MAKE_DIRECTORY "${work}/driver")
file(WRITE "${work}/pause.h" "#include <unistd.h>\n#define pause() sleep(600)\n")
set(source "${root}/tests/sources/fake_driver.cpp")
run("${mingw}" -shared -static -include pause.h "${source}" -o driver/nvcuda.dll)
set(ENV{WINEPATH} "W:\\driver")
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
enable_testing()
add_executable(words windows_words.cpp)
target_link_options(words PRIVATE -municode -static)
set_target_properties(words PROPERTIES OUTPUT_NAME "two words")
cuda_quirks_add_gpu_test(
  NAME words COMMAND "W:/build/two words.exe" "a b" "" "say \"it\"" "end\\" "c d\\" "Ж"
)
]]
)
configure(
  build -DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_CXX_COMPILER=${mingw}"
  -DCMAKE_CROSSCOMPILING_EMULATOR=wine -D_CUDA_QUIRKS_GPU_SECONDS=3
)
build(build)
set(ENV{LC_ALL} C.UTF-8)
set(ENV{FAKE_DRIVER} 2)
run(ctest --test-dir build -V PRINTS "<a b><><say \"it\"><end.><c d.><#416> on 0"
)
set(ENV{FAKE_DRIVER} 0)
run(ctest --test-dir build PRINTS Skipped)
set(ENV{FAKE_DRIVER} hang)
run(ctest --test-dir build -V --timeout 100 FAILS "unusable .timeout.: no answer in 3 seconds")

# The GPU check runs its kernel in this way.
set(tool wine build/cuda-quirks/gpu/gpu_tool.exe)
run(${tool} limit 30 "W:/build/two words.exe" "a b" PRINTS "^<a b> on all")
run(${tool} limit 1 "W:/build/cuda-quirks/gpu/gpu_tool.exe" describe 0 PRINTS "state timeout")
