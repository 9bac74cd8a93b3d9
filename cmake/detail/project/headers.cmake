# Finds which include folders of a survey hold a header. Folders are indexed one level at a time,
# and only as far as a name leads, so the cost is linear however many share a prefix.

# Sets <out> to the names in <folder>. That is twice as fast without RELATIVE.
function(_cuda_quirks_entries out folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  file(GLOB entries "${literal}/*")
  if(entries MATCHES "^[^;]*/")
    string(REPLACE ";${CMAKE_MATCH_0}" ";" entries ";${entries}")
    string(SUBSTRING "${entries}" 1 -1 entries)
  endif()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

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
    _cuda_quirks_entries(entries "${folder}")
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
    foreach(entry IN LISTS entries)
      set_property(
        GLOBAL
        APPEND
        PROPERTY "cuda_quirks:${survey}:at:${entry}:paths" "${folder}/${entry}"
      )
    endforeach()
  endforeach()
endfunction()

# Indexes what lies in <parent>, a relative path, in each include folder that has it.
function(_cuda_quirks_index_below survey parent)
  get_cmake_property(done "cuda_quirks:${survey}:indexed:${parent}")
  if(done)
    return()
  endif()
  set_property(GLOBAL PROPERTY "cuda_quirks:${survey}:indexed:${parent}" TRUE)
  if(parent MATCHES "^(.+)/[^/]+$")
    _cuda_quirks_index_below(${survey} "${CMAKE_MATCH_1}")
  endif()
  get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:${survey}:at:${parent}:paths")
  foreach(folder IN ITEMS ${_cuda_quirks_value})
    _cuda_quirks_entries(entries "${folder}")
    foreach(entry IN LISTS entries)
      set_property(
        GLOBAL
        APPEND
        PROPERTY "cuda_quirks:${survey}:at:${parent}/${entry}:paths" "${folder}/${entry}"
      )
    endforeach()
  endforeach()
endfunction()

# Indexes the folders that the headers <names> lie in.
function(_cuda_quirks_index_parents survey names)
  list(FILTER names INCLUDE REGEX "/")
  list(TRANSFORM names REPLACE "^(.*)/[^/]*$" "\\1")
  list(REMOVE_DUPLICATES names)
  foreach(parent IN LISTS names)
    _cuda_quirks_index_below(${survey} "${parent}")
  endforeach()
endfunction()

# Sets <out> to the files that including any of <names> may read from an include folder.
function(_cuda_quirks_resolve_names out survey names)
  list(REMOVE_DUPLICATES names)
  set(winding "^([A-Za-z]:)?/|(^|/)\\.\\.?/")
  set(others "${names}")
  list(FILTER others INCLUDE REGEX "${winding}")
  list(FILTER names EXCLUDE REGEX "${winding}|^$")
  _cuda_quirks_index_parents(${survey} "${names}")
  list(TRANSFORM names PREPEND "${survey}:at:")
  _cuda_quirks_collect(files "${names}" paths)
  foreach(name IN LISTS others)
    _cuda_quirks_get(paths ${survey}:roots)
    list(TRANSFORM paths APPEND "/${name}")
    if(IS_ABSOLUTE "${name}")
      set(paths "${name}")
    endif()
    foreach(path IN LISTS paths)
      if(EXISTS "${path}")
        cmake_path(NORMAL_PATH path)
        list(APPEND files "${path}")
      endif()
    endforeach()
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

# Makes the index of <survey>, unless it is made.
function(_cuda_quirks_index_headers survey)
  _cuda_quirks_first_time(first ${survey}:indexed)
  if(first)
    _cuda_quirks_index_roots(${survey})
  endif()
endfunction()
