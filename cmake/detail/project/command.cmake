# What the real command of a source has beyond its view. Only the hearing of a suspect asks.

# Sets <out> to the words that <target> puts before its compiler of <language>, unless they only
# cache or distribute: such a program may leave a server behind.
function(_cuda_quirks_launcher_of out target dir language)
  get_target_property(line "${target}" RULE_LAUNCH_COMPILE)
  if(NOT line)
    get_directory_property(line DIRECTORY "${dir}" RULE_LAUNCH_COMPILE)
  endif()
  if(NOT line)
    get_cmake_property(line RULE_LAUNCH_COMPILE)
  endif()
  _cuda_quirks_tokens(words "${line}")
  if(NOT line)
    get_target_property(words "${target}" ${language}_COMPILER_LAUNCHER)
  endif()
  if(NOT words OR words MATCHES "<|(cache|distcc|icecc)(;|$)")
    set(words "")
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# Sets <out> to a record of how <member> compiles <language>: the options to add and to drop, its
# launcher, and the compiler if it is that of C. A view of C sources has the flags of C++.
function(_cuda_quirks_answer_command out survey member language)
  _cuda_quirks_fields(${member} name config wrap)
  set(${out} "" PARENT_SCOPE)
  if(NOT TARGET "${name}" OR NOT wrap STREQUAL "")
    return()
  endif()
  get_target_property(dir "${name}" BINARY_DIR)
  set(added "")
  set(dropped "")
  set(compiler "")
  if(language STREQUAL "C")
    get_directory_property(compiler DIRECTORY "${dir}" DEFINITION CMAKE_C_COMPILER)
    set(prefixes CMAKE_C_FLAGS CMAKE_CXX_FLAGS)
    set(lists added dropped)
    foreach(prefix list IN ZIP_LISTS prefixes lists)
      _cuda_quirks_flag_variables(variables ${prefix} "${config}")
      foreach(variable IN LISTS variables)
        get_directory_property(line DIRECTORY "${dir}" DEFINITION ${variable})
        _cuda_quirks_options(options "${line}")
        list(APPEND ${list} ${options})
      endforeach()
    endforeach()
  endif()
  get_target_property(strict "${name}" COMPILE_WARNING_AS_ERROR)
  get_target_property(apart "${name}" CUDA_SEPARABLE_COMPILATION)
  get_directory_property(maker DIRECTORY "${dir}" DEFINITION CMAKE_${language}_COMPILER_ID)
  if(strict AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.24)
    get_directory_property(
      tokens
      DIRECTORY "${dir}"
      DEFINITION CMAKE_${language}_COMPILE_OPTIONS_WARNING_AS_ERROR
    )
    _cuda_quirks_pair(options "${tokens}")
    list(APPEND added ${options})
  endif()
  if(apart AND maker STREQUAL "NVIDIA")
    list(APPEND added -rdc=true)
  endif()
  _cuda_quirks_launcher_of(launcher "${name}" "${dir}" ${language})
  _cuda_quirks_record(
    command
    added "${added}" dropped "${dropped}" compiler "${compiler}" launcher "${launcher}"
  )
  set(${out} ${command} PARENT_SCOPE)
endfunction()
