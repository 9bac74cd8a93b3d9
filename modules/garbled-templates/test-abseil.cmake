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
# It reads the alias and does not use it, and <future> has a class with the name of another alias.
file(
  WRITE "${src}/bystander.cu"
  "#include <future>
struct Known { template <class V> using Same = V; };
// Known::Same<int>
"
)
write_project(
  CUDA
  [[
add_library(map OBJECT map.cu)
add_library(bystander OBJECT bystander.cu)
include_directories(SYSTEM "${HEADERS}")
]]
)
pair(garbled-templates build "type parameter.*after .*typename" "-DHEADERS=${headers}")
expect_bystander(bystander bystander.cu)
