# A diff fits where its old lines occur once, whatever its line numbers and line ends.
include("${root}/cmake/CudaQuirks.cmake")
set(
  diff
  "Credit.\n--- a/lib/x.h\n+++ b/lib/x.h\n@@ -90,2 +90,2 @@\n int a[\n-  1];\n+  2]; // $x\n"
)
file(WRITE "${work}/lf.diff" "${diff}")
string(REPLACE "\n" "\r\n" diff "${diff}")
file(WRITE "${work}/crlf.diff" "${diff}")
foreach(name lf crlf)
  _cuda_quirks_read_diff(hunk "${work}/${name}.diff")
  _cuda_quirks_get(header ${hunk}:header)
  expect_equal("${header}" lib/x.h)
  _cuda_quirks_apply_hunk(text "// top\nint a[\n  1];\nint b;\n" ${hunk})
  expect_equal("${text_fits} ${text}" "TRUE // top\nint a[\n  2]; // $x\nint b;\n")
endforeach()
_cuda_quirks_apply_hunk(text "int a[\n  1];\nint a[\n  1];\n" ${hunk})
expect_equal("${text_fits} ${text}" "FALSE int a[\n  1];\nint a[\n  1];\n")
_cuda_quirks_apply_hunk(text "const int a[\n  1];\n" ${hunk})
expect_equal("${text_fits}" FALSE)
