# A range holds its first version and not its last; a value holds for what it is a prefix of.
include("${root}/cmake/CudaQuirks.cmake")
foreach(
  row
  "11.4 11.4..12.0 inside"
  "11.8.89 11.4..12.0 inside"
  "12.0.76 11.4..12.0 above"
  "11.2 11.4..12.0 below"
  "2.9 2.41.. below"
  "2.100 2.41.. inside"
  "1 ..2 inside"
  "12.4.131 12.4 inside"
  "12.41 12.4 below"
)
  separate_arguments(row)
  list(POP_FRONT row version range expected)
  _cuda_quirks_place(place ${version} ${range})
  expect_equal("${version} ${range} ${place}" "${version} ${range} ${expected}")
endforeach()
_cuda_quirks_place(place "" "..12")
expect_equal("${place}" below)
