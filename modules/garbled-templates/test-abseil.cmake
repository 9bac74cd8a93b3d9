# variants: cmake build
# tier2: all
# nvcc 13.3 with Abseil's hash maps, whose headers hold the shape.
use_on_path(cuda-13.3)
need(abseil-20250814)
set(headers "${tools}/abseil-20250814/include")
file(
  WRITE "${src}/map.cu"
  [[
#include <absl/container/flat_hash_map.h>
int size() {
  absl::flat_hash_map<int, int> map;
  map.try_emplace(1, 2);
  map.insert_or_assign(1, 3);
  return map.size();
}
]]
)
if(variant STREQUAL "build")
  repaired(nvcc -isystem "${headers}" -c src/map.cu PRINTS "garbled-templates: fixed" SILENT error)
  return()
endif()
write_project(
  CUDA
  [[
add_library(map OBJECT map.cu)
add_library(bystander OBJECT thrust_device.cu)
include_directories(SYSTEM "${HEADERS}")
]]
)
pair(garbled-templates build "type parameter.*after .*typename" "-DHEADERS=${headers}")
compile_command(plain without bystander thrust_device.cu)
compile_command(ours with bystander thrust_device.cu)
expect_equal("${ours}" "${plain}")
