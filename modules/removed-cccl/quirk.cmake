string(
  JOIN "|"
  names
  "unary_function|binary_function|identity|not[12]|unary_negate|binary_negate|numeric_limits"
  "remove_cvref|remove_cvref_t|void_t|Sum|Max|Min|Difference|Division|Equality|Inequality|Swap"
  "If|Equals|EnableIf|IsPointer|IsVolatile|RemoveQualifiers"
)
string(
  JOIN "|"
  rare
  "CUB_MAX|CUB_MIN|CUB_QUOTIENT_|CUB_ROUND_|Int2Type|DivideAndRoundUp|LaneId|WarpId|LaneMask[LG]"
  "CTA_SYNC|WARP_SYNC|WARP_A[LN]|WARP_BALLOT|[^:]Co[a-z]+InputIterator|[^:]TransformInputIterator"
  "[^:]DiscardOutputIterator|cub/iterator/[cdt][oir][a-z_]+put_iterator"
  "thrust/limits|thrust/type_traits/remove_cvref|thrust/type_traits/void_t"
)
# GCC names no name when a base class is unknown, but quotes the line.
string(
  JOIN "|"
  errors
  "(thrust|cub)[^ ]* has no member .(${names})[^A-Za-z0-9_]"
  "[^ :A-Za-z0-9_](${names})[^ :A-Za-z0-9_][^\n]*(thrust|cub|undefined|not declared)"
  "${rare}"
  "expected template-name[^\n]*\n[^\n]*(unary|binary)_function"
  "(unary|binary)_function is not a template"
)
cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  AFTER cccl-cxx17
  SUMMARY "Thrust and CUB removed function objects, iterators and small helpers"
  REMEDY
    "Use their successors in cuda::std and thrust, such as cuda::std::plus<> for cub::Sum. If the \
configure missed the source, ask for the old names with -DCUDA_QUIRKS_ENABLE=removed-cccl."
  SIGNATURES
    "member: (thrust|cub)[^ ]* has no member .(${names}|[A-Za-z]+putIterator)[^A-Za-z0-9_]"
    "member: [^ :A-Za-z0-9_](${names})[^ :A-Za-z0-9_]+ (is not a member of|in namespace) \
[^ ]*(thrust|cub)"
    "thrust/: thrust/(limits|type_traits/remove_cvref|type_traits/void_t)[.]h[^ ]* (No such|file n)"
    "nary_function: error: expected template-name.* .*thrust::(u|bi)nary_function"
    "put_iterator: cub/iterator/(constant_in|counting_in|transform_in|discard_out)put_iterator\
[^ ]* (No such|file not)"
  PROPOSE _quirk_removed_cccl_propose
)
cuda_quirks_affects(toolkit 12.5..)
cuda_quirks_reproducer(
  probe.cpp
  FAILS_WITH "error[^\n]*(${errors})"
  HOST
  OPTIONS -std=c++17 -I@toolkit_dir@ -I@toolkit_dir@/cccl
  LANGUAGES CUDA CXX
  CONFIRM compile
)

# Stands before <header>, and reads the header <addition> after it. Nested inclusions add nothing.
function(_quirk_removed_cccl_follow case header addition)
  string(MAKE_C_IDENTIFIER "CUDA_QUIRKS_READ_${header}" guard)
  string(
    JOIN "\n"
    text
    "#pragma GCC system_header"
    "#ifndef ${guard}"
    "#define ${guard}"
    "#include_next <${header}>"
    "#include <cuda_quirks_old/${addition}>"
    "#endif\n"
  )
  cuda_quirks_answer(${case} WRITE_HEADER ${header} "${text}")
endfunction()

# Every header of a library starts with its configuration, so the old names follow that.
function(_quirk_removed_cccl_propose case)
  cuda_quirks_fact(${case} toolkit evidence)
  _quirk_removed_cccl_follow(${case} cub/config.cuh cub.h)
  if(toolkit VERSION_GREATER_EQUAL 13)
    _quirk_removed_cccl_follow(${case} thrust/detail/config.h thrust.h)
    # The iterators need Thrust's, which a source without them should not wait for.
    if(evidence MATCHES "putIterator|put_iterator")
      foreach(name IN ITEMS cub device/device_reduce device/device_scan device/device_select)
        _quirk_removed_cccl_follow(${case} cub/${name}.cuh iterators.h)
      endforeach()
    endif()
    foreach(name IN ITEMS constant_input counting_input transform_input discard_output)
      set(text "#include <cuda_quirks_old/iterators.h>\n")
      cuda_quirks_answer(${case} WRITE_HEADER cub/iterator/${name}_iterator.cuh "${text}")
    endforeach()
    foreach(name IN ITEMS limits type_traits/remove_cvref type_traits/void_t)
      set(text "#include <thrust/detail/config.h>\n")
      cuda_quirks_answer(${case} WRITE_HEADER thrust/${name}.h "${text}")
    endforeach()
  endif()
  cuda_quirks_answer(
    ${case}
    INCLUDE_FIRST overlay
    SAYS "restored the names of older Thrust and CUB for @members@"
  )
endfunction()
