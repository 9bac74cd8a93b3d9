# Works out what a repaired toolkit stands for: which compilers, and which settings lead to them.
#
# Each way to nvcc keeps the one that it had. CUDA_HOME, PATH and CUDACXX may lead to different
# toolkits, and a build that works with them so must go on working.

# Sets <out> to what <path> stands for if it is a shim, or the folder of one; or else to <path>.
function(_cuda_quirks_behind_shim out path)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  if(IS_SYMLINK "${folder}/.real/${name}")
    file(READ_SYMLINK "${folder}/.real/${name}" path)
  elseif(IS_SYMLINK "${path}/bin/.real/.root")
    file(READ_SYMLINK "${path}/bin/.real/.root" path)
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# Takes the shims of any repaired toolkit out of this process's environment.
function(_cuda_quirks_leave_shims)
  string(REPLACE ";" "\\;" folders "$ENV{PATH}")
  string(REPLACE ":" ";" folders "${folders}")
  set(path "")
  foreach(folder IN LISTS folders)
    if(NOT IS_SYMLINK "${folder}/.real/.state")
      string(APPEND path ":${folder}")
    endif()
  endforeach()
  string(REGEX REPLACE "^:(.*)$" "\\1" path "${path}")
  set(ENV{PATH} "${path}")
  foreach(
    name
    IN
    ITEMS CUDA_HOME CUDA_PATH CUDA_ROOT CUDAToolkit_ROOT CUDACXX CC CXX
  )
    if(NOT "$ENV{${name}}" STREQUAL "")
      _cuda_quirks_behind_shim(value "$ENV{${name}}")
      set(ENV{${name}} "${value}")
    endif()
  endforeach()
endfunction()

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

# Sets <out> to a record of the nvcc that each way leads to, in a field of its name, and of the main
# one. All lead to <named> if that is given; one that leads nowhere gets the main one. If none leads
# anywhere, that is the likeliest of those found, and it is "sought".
function(_cuda_quirks_ways_to_nvcc out named)
  set(main "${named}")
  set(ways "CUDA_HOME;CUDA_PATH;CUDACXX;PATH")
  foreach(way IN LISTS ways)
    set(name "$ENV{${way}}")
    if(way STREQUAL "PATH")
      set(name nvcc)
    elseif(NOT way STREQUAL "CUDACXX" AND NOT name STREQUAL "")
      string(APPEND name /bin/nvcc)
    endif()
    _cuda_quirks_which(by_${way} "${name}")
    if(NOT named STREQUAL "" OR NOT by_${way} MATCHES "/nvcc$")
      set(by_${way} "")
    elseif(main STREQUAL "")
      set(main "${by_${way}}")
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
  foreach(way IN LISTS ways)
    cmake_path(GET by_${way} PARENT_PATH one)
    cmake_path(GET main PARENT_PATH other)
    get_filename_component(one "${one}" REALPATH)
    get_filename_component(other "${other}" REALPATH)
    if(by_${way} STREQUAL "" OR one STREQUAL other)
      set(by_${way} "${main}")
    endif()
  endforeach()
  if(
    named STREQUAL ""
    AND NOT "$ENV{CUDACXX}" MATCHES "(^|/)nvcc$|^$"
    AND NOT IS_DIRECTORY "$ENV{CUDACXX}"
  )
    # It is clang, or has arguments of its own.
    set(by_CUDACXX "")
  endif()
  _cuda_quirks_record(
    record
    main "${main}" found "${found}" sought ${sought} CUDA_HOME "${by_CUDA_HOME}"
    CUDA_PATH "${by_CUDA_PATH}" CUDACXX "${by_CUDACXX}" PATH "${by_PATH}"
  )
  set(${out} ${record} PARENT_SCOPE)
endfunction()

# Sets <out> to the host compilers on PATH that get a shim there: the usual names, and those of CC
# and CXX.
function(_cuda_quirks_host_compilers_on_path out)
  set(names "c++;g++;clang++;cc;gcc;clang")
  foreach(variable IN ITEMS CXX CC)
    if("$ENV{${variable}}" MATCHES "(^| )([-_+.a-z0-9]*(cc|\\+\\+|clang)[-.0-9]*)( |$)")
      list(APPEND names "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES names)
  list(REMOVE_ITEM names nvcc distcc icecc)
  set(found "")
  foreach(name IN LISTS names)
    _cuda_quirks_which(path "${name}")
    list(APPEND found ${path})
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
