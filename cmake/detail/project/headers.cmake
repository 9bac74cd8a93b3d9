# Finds which include folders of a survey hold a header. Folders are indexed one level at a time,
# and only as far as a name leads, so the cost is linear however many share a prefix.

# Indexes the entries of the project's include folders, and of the compilers' own.
function(_cuda_quirks_index_roots survey)
  _cuda_quirks_get(graphs ${survey}:graphs)
  _cuda_quirks_collect(folders "${graphs}" folders)
  _cuda_quirks_collect(implicit "${graphs}" implicit)
  list(APPEND folders ${implicit})
  list(REMOVE_DUPLICATES folders)
  list(FILTER folders INCLUDE REGEX "^([A-Za-z]:)?/")
  _cuda_quirks_set(${survey}:roots "${folders}")
  list(REMOVE_DUPLICATES implicit)
  foreach(folder IN LISTS folders)
    # CPython's hundred headers are plain C, and lead nowhere but to the C library.
    if(folder MATCHES "/c\\+\\+/|/cccl$" OR EXISTS "${folder}/cpython/object.h")
      _cuda_quirks_append(${survey}:unindexed "${folder}")
      continue()
    endif()
    _cuda_quirks_glob(entries "${folder}" "*")
    # conda keeps the toolkit's Thrust apart from its other headers.
    if(
      folder IN_LIST implicit
      OR "cuda_runtime.h" IN_LIST entries
      OR (EXISTS "${folder}/thrust/version.h" AND EXISTS "${folder}/../bin/nvcc")
    )
      # Libraries installed beside the system's headers are followed; the toolchain's are not.
      list(
        FILTER entries
        EXCLUDE
        REGEX "\\.|^(bits|sys|linux|asm.*|gnu|crt|thrust|cub|cuda|cccl|nv|c\\+\\+)$"
      )
      _cuda_quirks_append(${survey}:unindexed "${folder}")
    endif()
    set_property(GLOBAL APPEND PROPERTY cuda_quirks:${survey}:entries "${entries}")
    foreach(entry IN LISTS entries)
      set_property(GLOBAL APPEND PROPERTY "cuda_quirks:${survey}:at:${entry}" "${folder}")
    endforeach()
  endforeach()
endfunction()

# Sets <out> to the indexed include folders that hold <name>.
function(_cuda_quirks_holders out survey name)
  get_property(known GLOBAL PROPERTY "cuda_quirks:${survey}:at:${name}" SET)
  if(NOT known AND name MATCHES "^(.+)/[^/]+$")
    set(parent "${CMAKE_MATCH_1}")
    _cuda_quirks_first_time(first "${survey}:indexed:${parent}")
    if(first)
      _cuda_quirks_holders(folders ${survey} "${parent}")
      foreach(folder IN LISTS folders)
        _cuda_quirks_glob(entries "${folder}/${parent}" "*")
        foreach(entry IN LISTS entries)
          set_property(
            GLOBAL
            APPEND
            PROPERTY "cuda_quirks:${survey}:at:${parent}/${entry}" "${folder}"
          )
        endforeach()
      endforeach()
    endif()
  endif()
  get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:${survey}:at:${name}")
  set(${out} "${_cuda_quirks_value}" PARENT_SCOPE)
endfunction()

# Sets <out> to the files that including <name> may read, from a file in <here> if it is quoted.
function(_cuda_quirks_resolve_include out survey name here)
  if(IS_ABSOLUTE "${name}" AND EXISTS "${name}")
    set(files "${name}")
  elseif(NOT here STREQUAL "" AND EXISTS "${here}/${name}")
    cmake_path(SET files NORMALIZE "${here}/${name}")
  elseif(name MATCHES "(^|/)\\.\\.?/")
    _cuda_quirks_get(roots ${survey}:roots)
    set(files "")
    foreach(folder IN LISTS roots)
      if(EXISTS "${folder}/${name}")
        cmake_path(SET path NORMALIZE "${folder}/${name}")
        list(APPEND files "${path}")
      endif()
    endforeach()
  else()
    _cuda_quirks_holders(files ${survey} "${name}")
    list(TRANSFORM files APPEND "/${name}")
  endif()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

# Makes the index of <survey>, unless it is made.
function(_cuda_quirks_index_headers survey)
  _cuda_quirks_first_time(first ${survey}:indexed)
  if(first)
    _cuda_quirks_index_roots(${survey})
  endif()
endfunction()
