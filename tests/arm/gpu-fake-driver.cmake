# The GPU check and GPU tests run under the emulator. The driver and the runtime are fakes.
use_arm(arm-cuda-12.4)
file(MAKE_DIRECTORY "${work}/driver")
run("${host}" -shared -fPIC "${root}/tests/sources/fake_driver.cpp" -o driver/libcuda.so.1)
set(ENV{QEMU_SET_ENV} "LD_PRELOAD=${work}/driver/libcuda.so.1,LD_LIBRARY_PATH=${work}/driver")
set(ENV{FAKE_DRIVER} 1)
file(WRITE "${src}/app.cpp" "#include <cstdio>\nint main(int, char **words) { puts(words[1]); }\n")
write_project(
  "CXX CUDA"
  [[
find_package(CudaQuirks REQUIRED)
enable_testing()
cuda_quirks_add_gpu_test(NAME emulated COMMAND app "on Arm")
cuda_quirks_add_gpu_test(NAME native COMMAND echo "on this machine")
add_executable(app app.cpp)
cuda_quirks_check_gpu(result)
]]
)
# The real runtime, which is linked statically, gets as far as finding the fake driver wanting.
configure(build PRINTS "GPU check: (error|driver-too-old): [^.]*cudaError" SILENT "no answer")
report_value(device build gpu devices 0 name)
expect_match("${device}" "Fake")
build(build)
run(ctest --test-dir build -V PRINTS ": on Arm " ": on this machine " SILENT "Skipped")
