# How nvcc, GCC and clang miss a name of names.txt. Sets ${fails_with}, which takes in every form,
# and ${signatures}, which are those that can mean nothing else.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/names.txt" rows REGEX "^[A-Za-z]")
list(TRANSFORM rows REPLACE " .*" "")
set(quote "[^ :A-Za-z0-9_]")
set(end "[^A-Za-z0-9_]")
set(thrust_headers "thrust/(limits|type_traits/remove_cvref|type_traits/void_t)[.]h")
set(cub_headers "cub/iterator/(constant_in|counting_in|transform_in|discard_out)put_iterator[.]cuh")
# The name of a base class may be neither in the error nor in the line that is shown with it.
set(no_base "expected template-name|expected class.name|not a class or struct name")
# These have it in the line that is shown.
string(
  JOIN "|"
  nameless
  "declared void|incomplete type .void|qualified name is|must be a class or namespace name"
  "missing binary operator"
)

list(JOIN rows "|" names)
string(REGEX REPLACE "[a-z]+::" "" names "${names}")
string(
  JOIN "|"
  fails_with
  "(${quote}|thrust::|cub::)(${names})${quote}"
  " (${names}) is not a template"
  "(${nameless})[^\n]*\n[^\n]*(${names})${end}"
  "${no_base}|${thrust_headers}|${cub_headers}"
)
set(fails_with "error[^\n]*(${fails_with})")

set(own "[A-Za-z]+InputIterator|DiscardOutputIterator|CUB_[A-Z_]+")
string(REGEX MATCHALL "${own}" own "${names}")
list(JOIN own "|" own)
set(
  signatures
  "thrust/: ${thrust_headers}[^ ]* (No such|file not)"
  "put_iterator: ${cub_headers}[^ ]* (No such|file not)"
  "error: error: (identifier )?${quote}*(${own})${quote}* (is undefined|is not a template|was not \
declared|does not name|has not been)"
  "error: error: (use of undeclared identifier|no template named|unknown template name) \
.(${own})${quote}"
)
foreach(library IN ITEMS thrust cub)
  set(members "${rows}")
  list(FILTER members INCLUDE REGEX "^${library}::")
  list(JOIN members "|" members)
  string(REPLACE "${library}::" "" members "${members}")
  set(space "${quote}+${library}(::[A-Z][A-Z0-9_]+)?${quote}")
  list(
    APPEND signatures
    "${library}: namespace ${space} has no member (class )?.(${members})${quote}"
    "${library}: ${quote}(${members})${quote}+ (is not a member of|in namespace|has not been \
declared in) ${space}"
    "${library}::: ${quote}${library}::(${members})${quote}+ has not been declared"
    "${library}::: error: .*(${no_base}|unknown template name|${nameless}).* .*${library}::\
(${members})${end}"
  )
endforeach()
