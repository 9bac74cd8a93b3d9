cuda_quirks_define(
  API 1
  KIND automatic
  STAGE link
  SUMMARY "the link takes the CUDA runtime of another toolkit"
  WHERE "any build with a second toolkit among its link folders or libraries"
  REMEDY
    "Take the other toolkit's folder off the link line and out of CMAKE_PREFIX_PATH, or compile \
with that toolkit's nvcc."
  SIGNATURES
    "nvlink: nvlink (fatal|error) *: .*newer than toolkit"
    "cudaGetDeviceProperties_v2: undefined (reference to|symbol:) .?cudaGetDeviceProperties_v2"
    "__cudaRegisterFatBinaryEnd: undefined (reference to|symbol:) .?__cudaRegisterFatBinaryEnd"
  SELECT _quirk_mixed_libraries_select
  PROPOSE _quirk_mixed_libraries_propose
)
cuda_quirks_affects(compiler nvcc system Linux)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "newer than toolkit|undefined reference to [^\n]*cuda|nvlink (fatal|error)"
  STEP link
  LANGUAGES any
  READS type languages
  MAY_LINK "^-L|/libcuda(rt|rt_static|devrt)\\.[.0-9aso]+$|^(-l)?cudart(_static)?$|^cuda:"
)

# Sets <out> to those of the link <items> that lead to the runtime of another release than that of
# <case>, and <out>_releases to theirs. The headers beside a runtime tell, or else its name.
function(_quirk_mixed_libraries_foreign out case items)
  cuda_quirks_fact(${case} toolkit_libraries toolkit)
  if(toolkit STREQUAL "" OR toolkit_libraries STREQUAL "")
    # The compiler lies apart from its runtime, so none is known to be its own.
    set(items "")
  endif()
  get_filename_component(own "${toolkit_libraries}" REALPATH)
  set(foreign "")
  set(releases "")
  foreach(item IN LISTS items)
    if(item MATCHES "^-L(.*)$")
      string(REGEX REPLACE "([][*?])" "[\\1]" literal "${CMAKE_MATCH_1}")
      file(GLOB files "${literal}/libcudart.so" "${literal}/libcudart_static.a")
    else()
      string(REGEX MATCH "/.*" files "${item}")
    endif()
    string(REGEX MATCH "^[^;]+" path "${files}")
    get_filename_component(path "${path}" REALPATH)
    cmake_path(GET path PARENT_PATH folder)
    if(NOT EXISTS "${path}" OR folder STREQUAL own)
      continue()
    endif()
    string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
    file(GLOB names RELATIVE "${folder}" "${literal}/libcudart.so.*")
    set(release "")
    if(names MATCHES "so\\.([0-9]+\\.[0-9]+)\\.")
      set(release ${CMAKE_MATCH_1})
    elseif(names MATCHES "so\\.([0-9]+)" AND NOT toolkit MATCHES "^${CMAKE_MATCH_1}\\.")
      string(REGEX MATCH "[0-9]+" release "${names}")
    endif()
    if(NOT release STREQUAL "" AND NOT release STREQUAL toolkit)
      list(APPEND foreign "${item}")
      list(APPEND releases ${release})
    endif()
  endforeach()
  set(${out} "${foreign}" PARENT_SCOPE)
  set(${out}_releases "${releases}" PARENT_SCOPE)
endfunction()

# Sets <out> to the foreign items that decide the link of <case>: its files, and the first of its
# folders that has a runtime, if it links one by name. <out>_releases are theirs.
function(_quirk_mixed_libraries_deciding out case)
  cuda_quirks_fact(${case} links languages cxx_library_dirs subject)
  set(items "${links}")
  list(FILTER items INCLUDE REGEX "^(imported:)?/")
  if("CUDA" IN_LIST languages OR links MATCHES "(^|;)((-l)?cudart|cuda:)")
    foreach(item IN LISTS links)
      if(NOT item MATCHES "^-L(.*)$")
        continue()
      elseif(CMAKE_MATCH_1 IN_LIST cxx_library_dirs AND subject STREQUAL "target")
        # CMake leaves these out.
      elseif(EXISTS "${CMAKE_MATCH_1}/libcudart.so" OR EXISTS "${CMAKE_MATCH_1}/libcudart_static.a")
        list(APPEND items "${item}")
        break()
      endif()
    endforeach()
  endif()
  _quirk_mixed_libraries_foreign(foreign ${case} "${items}")
  set(${out} "${foreign}" PARENT_SCOPE)
  set(${out}_releases "${foreign_releases}" PARENT_SCOPE)
endfunction()

# The runtime of another major version has other structures under the same names. One of the same
# major version stays if the reproducer links.
function(_quirk_mixed_libraries_select case)
  cuda_quirks_fact(${case} type device_link toolkit subject languages)
  _quirk_mixed_libraries_deciding(items ${case})
  if(items STREQUAL "" OR (type MATCHES "^(STATIC|OBJECT)" AND NOT device_link))
    cuda_quirks_answer(${case} AFFECTED no INSPECTED SAYS "no other toolkit is on a link line")
    return()
  endif()
  list(TRANSFORM items REPLACE "^imported:" "")
  cuda_quirks_answer(${case} LIBRARIES ${items})
  if(device_link)
    cuda_quirks_answer(${case} OPTIONS -rdc=true)
  elseif(NOT subject STREQUAL "command" OR NOT "CUDA" IN_LIST languages)
    # Only nvcc, when it links, always reads the device runtime.
    cuda_quirks_answer(${case} OPTIONS --no-device-link)
  endif()
  string(REGEX MATCH "^[0-9]+" major "${toolkit}")
  list(FILTER items_releases EXCLUDE REGEX "^${major}\\.")
  if(NOT items_releases STREQUAL "")
    cuda_quirks_answer(${case} INSPECTED)
  endif()
endfunction()

# What the toolkit has of its own comes first. The rest of that folder, such as cuDNN, is still
# found.
function(_quirk_mixed_libraries_propose case)
  cuda_quirks_fact(${case} toolkit_libraries)
  _quirk_mixed_libraries_deciding(items ${case})
  foreach(item IN LISTS items)
    if(item MATCHES "^-L")
      string(REGEX REPLACE "([][*?])" "[\\1]" literal "${toolkit_libraries}")
      file(GLOB names RELATIVE "${toolkit_libraries}" "${literal}/lib*")
      list(
        FILTER names
        INCLUDE
        REGEX "^lib(cu(dart|dadevrt|blas|fft|libos|rand|solver|sparse)|npp)"
      )
      foreach(name IN LISTS names)
        cuda_quirks_answer(${case} LINK_LIBRARY "${name}" "${toolkit_libraries}/${name}")
      endforeach()
    elseif(item MATCHES "(/.*/(libcuda[a-z_]+\\.(so|a)).*)$")
      cuda_quirks_answer(
        ${case}
        REPLACE_LINK "${CMAKE_MATCH_1}" "${toolkit_libraries}/${CMAKE_MATCH_2}"
      )
    endif()
  endforeach()
  list(TRANSFORM items REPLACE "^(imported:|-L)" "")
  list(GET items 0 item)
  list(GET items_releases 0 release)
  cuda_quirks_answer(
    ${case}
    FOR C CXX CUDA
    UNMARKED
    SAYS "@members@ links the runtime of CUDA @toolkit@, and not that of ${release} from ${item}"
  )
endfunction()
