# Flags become tokens and options, and a replacement leaves the text of the others as it is.
include("${root}/cmake/CudaQuirks.cmake")

_cuda_quirks_options(
  options
  [[-O2 -isystem "/a b" -Xcompiler -Werror -gencode arch=x,code=y -DA='1 2']]
)
expect_equal("${options}" "-O2;-isystem /a b;-Xcompiler -Werror;-gencode arch=x,code=y;-DA=1 2")
_cuda_quirks_unpair(tokens "${options}")
expect_equal("${tokens}" "-O2;-isystem;/a b;-Xcompiler;-Werror;-gencode;arch=x,code=y;-DA=1 2")
_cuda_quirks_options(options "-Werror all-warnings -Werror -g -isystem /s -I/i -I /j")
expect_equal("${options}" "-Werror all-warnings;-Werror;-g;-isystem /s;-I/i;-I /j")
_cuda_quirks_folders_in(folders "${options}")
expect_equal("${folders}" "/i;/j;/s")

# Each of these is one token, and comes back from a shell line as it went in.
set(text_1 "a;b")
set(text_2 "open[")
set(text_3 "]shut")
set(text_4 "\$HOME `id` \"q\"")
set(text_5 "Zoë's")
set(text_6 "end\\")
foreach(number RANGE 1 6)
  _cuda_quirks_shield(word "${text_${number}}")
  _cuda_quirks_shell_join(line "first;${word};last")
  _cuda_quirks_tokens(tokens "${line}")
  list(LENGTH tokens count)
  expect_equal("${count}" 3)
  list(GET tokens 1 token)
  _cuda_quirks_unshield(token "${token}")
  expect_equal("${token}" "${text_${number}}")
  _cuda_quirks_json_string(json "${word}")
  string(JSON parsed GET "[${json}]" 0)
  expect_equal("${parsed}" "${text_${number}}")
endforeach()

_cuda_quirks_record(action keyword REPLACE values "-Os;-Xcompiler=-Os")
_cuda_quirks_record(fix actions ${action})
_cuda_quirks_replace_in_line(line [[-DA='x -Os y' -Os -Xcompiler -Os "-DB=\"1\""]] ${fix} " ")
expect_equal("${line}" [[-DA='x -Os y' -Xcompiler=-Os -Xcompiler -Os "-DB=\"1\""]])
_cuda_quirks_replace_in_line(line "-g   -O2" ${fix} " ")
expect_equal("${line}" "-g   -O2")
