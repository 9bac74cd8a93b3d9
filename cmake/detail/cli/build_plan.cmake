# Works out what a repaired toolkit stands for: which compilers, and which settings lead to them.
#
# Each way to nvcc keeps the one that it had. CUDA_HOME, PATH and CUDACXX may lead to different
# toolkits, and a build that works with them so must go on working.

# Sets <out> to the program <name> as a shell would find it, or to nothing.
function(_cuda_quirks_which out name)
  set(path "")
  if(name MATCHES "/")
    cmake_path(ABSOLUTE_PATH name NORMALIZE OUTPUT_VARIABLE path)
  elseif(NOT name STREQUAL "")
    _cuda_quirks_path_folders(folders)
    _cuda_quirks_first_holder(path "${folders}" "${name}")
    string(APPEND path "/${name}")
  endif()
  if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}" OR path STREQUAL "/${name}")
    set(path "")
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Sets <out> to the nvcc that the variable <way> leads to, or to nothing. A toolkit's folder may
# have been extended as PATH is.
function(_cuda_quirks_nvcc_by out way)
  set(names "$ENV{${way}}")
  if(way STREQUAL "PATH")
    set(names nvcc)
  elseif(way MATCHES "^CUDA_")
    string(REGEX MATCHALL "[^:]+" names "${names}")
    list(TRANSFORM names APPEND /bin/nvcc)
  endif()
  set(${out} "" PARENT_SCOPE)
  foreach(name IN LISTS names)
    _cuda_quirks_which(nvcc "${name}")
    if(nvcc MATCHES "/nvcc$")
      set(${out} "${nvcc}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets <out> to the ways that are not set, and may lead to <main> without changing a build's
# toolkit. Makefiles take the usual one where none is named.
function(_cuda_quirks_free_ways out main)
  set(ways PATH CUDA_HOME CUDA_PATH)
  if(EXISTS /usr/local/cuda/bin/nvcc)
    _cuda_quirks_release(usual /usr/local/cuda/bin/nvcc)
    _cuda_quirks_release(release "${main}")
    if(NOT release STREQUAL usual)
      set(ways PATH)
    endif()
  endif()
  set(${out} "${ways}" PARENT_SCOPE)
endfunction()

# Sets <out> to a record of the variables that lead to nvcc: all; the nvcc of each, in a field of
# its name; main, the first nvcc; and added, those that led nowhere. All lead to <named> if that is
# given. If none leads anywhere, main is the likeliest of those found, and it is "sought".
function(_cuda_quirks_ways_to_nvcc out named)
  set(main "${named}")
  set(all "")
  foreach(
    way
    IN
    ITEMS CUDA_HOME CUDA_PATH CUDACXX PATH CUDA_ROOT PYTORCH_NVCC NVCC
  )
    _cuda_quirks_nvcc_by(by_${way} ${way})
    if(main STREQUAL "")
      set(main "${by_${way}}")
    endif()
    if(NOT by_${way} STREQUAL "")
      list(APPEND all ${way})
    endif()
  endforeach()
  set(found "")
  string(COMPARE EQUAL "${main}" "" sought)
  if(sought)
    _cuda_quirks_hinted_toolkits(hinted "$ENV{CUDACXX}")
    _cuda_quirks_rank_toolkits(found "${hinted}" "")
    list(APPEND found_ranks none none)
    list(POP_FRONT found_ranks first second)
    if(NOT first STREQUAL second)
      list(GET found 0 main)
    endif()
  endif()
  set(added "")
  if(NOT named STREQUAL "")
    list(APPEND all CUDA_HOME CUDA_PATH CUDACXX PATH)
  elseif(NOT main STREQUAL "")
    _cuda_quirks_free_ways(added "${main}")
    list(REMOVE_ITEM added ${all} "")
  endif()
  list(APPEND all ${added})
  list(REMOVE_DUPLICATES all)
  _cuda_quirks_record(ways all "${all}" added "${added}" main "${main}" found "${found}")
  _cuda_quirks_with(ways ${ways} sought ${sought})
  foreach(way IN LISTS all)
    get_filename_component(one "${by_${way}}/.." ABSOLUTE)
    get_filename_component(other "${main}/.." ABSOLUTE)
    get_filename_component(one "${one}" REALPATH)
    get_filename_component(other "${other}" REALPATH)
    if(NOT named STREQUAL "" OR by_${way} STREQUAL "" OR one STREQUAL other)
      set(by_${way} "${main}")
    endif()
    _cuda_quirks_with(ways ${ways} ${way} "${by_${way}}")
  endforeach()
  set(${out} ${ways} PARENT_SCOPE)
endfunction()

# Sets <out> to the programs on PATH that get a shim there: host compilers, with any prefix and
# version; the caches that stand in front of them; and cmake.
function(_cuda_quirks_programs_on_path out)
  _cuda_quirks_path_folders(folders)
  set(names "")
  set(found "")
  foreach(folder IN LISTS folders)
    _cuda_quirks_glob(more "${folder}" "*[cg]*")
    string(REGEX REPLACE "[^;]*[][][^;]*" "" more "${more}")
    set(compiler "(.*-linux-(gnu-)?)?(g?cc|[cg]\\+\\+|clang|clang\\+\\+)(-[.0-9]+)?")
    list(FILTER more INCLUDE REGEX "^(${compiler}|s?ccache|cmake)$")
    list(REMOVE_ITEM more ${names} "")
    foreach(name IN LISTS more)
      if(EXISTS "${folder}/${name}" AND NOT IS_DIRECTORY "${folder}/${name}")
        list(APPEND names "${name}")
        list(APPEND found "${folder}/${name}")
      endif()
    endforeach()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets <out> to a hash of all that a toolkit is made from: this package and other quirks, the
# <settings>, and the <programs>.
function(_cuda_quirks_toolkit_fingerprint out settings programs)
  _cuda_quirks_get(folders entry_dir)
  _cuda_quirks_get(root root)
  list(APPEND folders "${root}/src" "${root}/patches")
  _cuda_quirks_get(ids ids)
  list(TRANSFORM ids PREPEND quirk/)
  _cuda_quirks_collect(more "${ids}" dir)
  set(text "${CMAKE_COMMAND} ${CMAKE_VERSION} ${settings} ${programs}")
  foreach(folder IN LISTS folders more)
    _cuda_quirks_glob(names "${folder}" "*" RECURSE)
    list(FILTER names EXCLUDE REGEX "\\.md$|^test")
    foreach(name IN LISTS names)
      file(MD5 "${folder}/${name}" hash)
      string(APPEND text "${folder} ${name} ${hash}")
    endforeach()
  endforeach()
  _cuda_quirks_stamp(stamp "${programs}")
  string(SHA1 hash "${text}${stamp}")
  set(${out} ${hash} PARENT_SCOPE)
endfunction()

# Says where the record <ways> gives the build another toolkit than a variable named.
function(_cuda_quirks_say_choices ways)
  foreach(way IN ITEMS CUDA_HOME CUDA_PATH)
    _cuda_quirks_get(nvcc ${ways}:${way})
    if(
      NOT "$ENV{${way}}" STREQUAL ""
      AND NOT nvcc STREQUAL ""
      AND NOT EXISTS "$ENV{${way}}/bin/nvcc"
    )
      message(
        NOTICE
        "CudaQuirks: ${way} is '$ENV{${way}}', which has no nvcc. It now leads to ${nvcc}."
      )
    endif()
  endforeach()
endfunction()
