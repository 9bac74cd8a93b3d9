cuda_quirks_define(
  API 1
  KIND automatic
  STAGE link
  SUMMARY "nvlink cannot read the empty archives that glibc 2.34 left behind"
  WHERE "glibc 2.34 or newer, when device code is linked"
  REMEDY "Link pthread, rt and dl by name, not by path, or use nvcc 11.8 or newer."
  SIGNATURES
    "nvlink: nvlink fatal *: Could not open input file [^ ]*lib(pthread|rt|dl|util|anl)[.]a"
  SELECT _quirk_nvlink_empty_archive_select
  PROPOSE _quirk_nvlink_empty_archive_propose
)
cuda_quirks_affects(compiler nvcc cuda ..11.8)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "nvlink fatal *: Could not open input file"
  STEP link
  OPTIONS -dlink -rdc=true
  LANGUAGES any
  LINKING "^/.*/lib(pthread|rt|dl|util|anl)\\.a$"
)

# Sets <out> to the empty archives that a device link step is given. Eight bytes are only a
# signature.
function(_quirk_nvlink_empty_archive_paths out case)
  cuda_quirks_fact(${case} links device_link subject)
  if(subject STREQUAL "example")
    set(links "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/librt.a")
  elseif(NOT device_link)
    set(links "")
  endif()
  set(empty "")
  foreach(path IN LISTS links)
    if(EXISTS "${path}")
      file(SIZE "${path}" size)
      if(size EQUAL 8)
        list(APPEND empty "${path}")
      endif()
    endif()
  endforeach()
  set(${out} "${empty}" PARENT_SCOPE)
endfunction()

# Device-links a kernel with those very archives.
function(_quirk_nvlink_empty_archive_select case)
  _quirk_nvlink_empty_archive_paths(paths ${case})
  if(paths STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED unused)
  else()
    cuda_quirks_answer(${case} LIBRARIES ${paths})
  endif()
endfunction()

# By name, nvlink passes over them.
function(_quirk_nvlink_empty_archive_propose case)
  _quirk_nvlink_empty_archive_paths(paths ${case})
  set(changes "")
  foreach(path IN LISTS paths)
    string(REGEX REPLACE "^.*/lib([a-z]+)\\.a$" "-l\\1" name "${path}")
    cuda_quirks_answer(${case} REPLACE_LINK "${path}" ${name})
    list(APPEND changes "${path} became ${name}")
  endforeach()
  list(JOIN changes ", " changes)
  cuda_quirks_answer(${case} SAYS "${changes}")
endfunction()
