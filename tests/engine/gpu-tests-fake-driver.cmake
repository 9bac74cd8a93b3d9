# variants: cmake-3.22 cmake-4.4
use(${variant})
use_fake_driver()
string(REGEX REPLACE "cmake$" ctest ctest "${cmake}")
script(
  "${work}/hold"
  "mkdir -p held/$CUDA_VISIBLE_DEVICES; touch held/$CUDA_VISIBLE_DEVICES/$$; sleep 1
echo sharing=$(ls held/$CUDA_VISIBLE_DEVICES | wc -l); sleep 0.3; rm held/$CUDA_VISIBLE_DEVICES/$$"
)
write_project(
  CXX
  [[
find_package(CudaQuirks REQUIRED)
enable_testing()
cuda_quirks_add_gpu_test(NAME target COMMAND app)
add_executable(app plain.cpp)
cuda_quirks_add_gpu_test(NAME two GPUS 2 PERCENT 10
  COMMAND sh -c "echo sees=$CUDA_VISIBLE_DEVICES; echo args=$#" sh "")
cuda_quirks_add_gpu_test(NAME failing COMMAND sh -c "exit 77")
foreach(n RANGE 1 5)
  cuda_quirks_add_gpu_test(NAME half${n} COMMAND "${CMAKE_SOURCE_DIR}/../hold" PERCENT 50)
endforeach()
]]
)
configure(build)
build(build)
set(ctest "${ctest}" --test-dir build)

set(ENV{FAKE_DRIVER} 0)
run(${ctest} PRINTS "target .*Skipped.*two .*Skipped.*failing .*Skipped")
run("${cmake}" -E env CUDA_QUIRKS_REQUIRE_GPU=on ${ctest} -V -R target FAILS "REQUIRE_GPU is on")
set(ENV{FAKE_DRIVER} broken)
run(${ctest} -V -R target FAILS "GPU is unusable" SILENT Skipped)

set(ENV{FAKE_DRIVER} 1)
run(${ctest} -R "target|two" PRINTS "target [. ]*Passed.*two [. ]*\\*\\*\\*Skipped")
run(${ctest} -R failing FAILS "Failed" SILENT Skipped)
run(
  ${ctest}
  -V
  -j5
  -R
  half
  PRINTS "sharing=2"
  SILENT "sharing=[3-9]"
)

set(ENV{FAKE_DRIVER} 4)
run(${ctest} -V -R two PRINTS "sees=(0,[1-3]|[1-3],[0-3]) .*args=1")
set(ENV{CUDA_VISIBLE_DEVICES} GPU-aaa,GPU-bbb)
run(${ctest} -V -R two PRINTS "sees=GPU-(aaa,GPU-bbb|bbb,GPU-aaa)")
