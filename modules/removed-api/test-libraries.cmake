# tier2: all
# The enumerators have their old values, though the project puts the toolkit first, and though the
# overlay of another fix stands before the same headers.
use(libraries-13.0)
include("${root}/tests/harness/legacy.cmake")
write_legacy_project("constants-C-11;constants-CUDA-11;driver-CXX-12;fields-C-12")
file(APPEND "${src}/CMakeLists.txt" "include_directories(BEFORE \"${toolkit}/include\")\n")
pair(
  removed-api build "CUFFT_INCOMPLETE_PARAMETER_LIST[^ ]* (undeclared|is undefined)"

  "-DCMAKE_C_FLAGS=-I${toolkit}/include" -DCUDA_QUIRKS_ENABLE=device-prop-fields
)
foreach(language IN ITEMS C CUDA)
  run(with/constants-${language}-11)
  expect_equal("${output}" "10 12 15 0 1 2 3 0 1 2 3 4 ")
endforeach()

# Their types and strings too, and they are no variables.
use_on_path(libraries-13.0)
need(cuda-11.8)
expect_old_meaning(all 5 "${tools}/cuda-11.8/include" g++)
