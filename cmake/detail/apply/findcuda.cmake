# The back end of FindCUDA, whose custom commands call nvcc with variables of their own.
#
# Early fixes change those variables as cuda_wrap_srcs starts. The others are known only at the end,
# and go into the scripts that it has written by then.

# Sets <out> to the options in the FindCUDA variables <names>. Each is a list that is pasted into a
# script, where spaces part arguments too.
function(_cuda_quirks_wrap_options out names)
  set(text "")
  foreach(name IN LISTS names)
    _cuda_quirks_variable(value ${name})
    string(APPEND text " ${value}")
  endforeach()
  string(REPLACE ";" " " text "${text}")
  _cuda_quirks_options(options "${text}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the names of the variables that start with one of <prefixes> and apply to <configs>.
function(_cuda_quirks_wrap_variables out prefixes configs)
  # Without a build type, FindCUDA builds as for Debug.
  list(TRANSFORM configs REPLACE "^-$" Debug)
  set(names "")
  foreach(prefix IN LISTS prefixes)
    _cuda_quirks_flag_variables(more ${prefix} "${configs}")
    list(APPEND names ${more})
  endforeach()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# Sets <out> to the C++ flags of <config> as FindCUDA hands them to nvcc.
function(_cuda_quirks_wrap_host_options out config)
  set(options "")
  if(CUDA_PROPAGATE_HOST_FLAGS)
    string(REGEX REPLACE "^-$" Debug config "${config}")
    _cuda_quirks_scope_options(options CXX "${config}")
    list(TRANSFORM options REPLACE " " ",")
    list(TRANSFORM options PREPEND -Xcompiler=)
    list(TRANSFORM options REPLACE "^-Xcompiler=(-std=c\\+\\+11)$" "\\1")
  endif()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the CUDA half of a toolchain for FindCUDA's <compiler> and <host>, with <options>.
function(_cuda_quirks_wrap_half out compiler host options kept)
  if(options MATCHES "(^|;)(-ccbin|--compiler-bindir) ")
    set(host "")
  endif()
  _cuda_quirks_options_that_matter(flags "${options}" "${kept}")
  _cuda_quirks_record(half compiler "${compiler}" kind nvcc host "${host}" flags_CUDA "${flags}")
  set(${out} ${half} PARENT_SCOPE)
endfunction()

# Judges the early quirks for the cuda_wrap_srcs call that is starting, and renders their fixes into
# the variables that start with <prefixes>, and into the one named <leading>. Sets <out> to the
# result.
function(_cuda_quirks_fix_wrap_early out settings prefixes leading)
  _cuda_quirks_configurations(configs)
  _cuda_quirks_wrap_variables(names "${prefixes}" "${configs}")
  set(text "")
  foreach(name IN LISTS names)
    _cuda_quirks_original(value ${name})
    string(APPEND text " ${value}")
  endforeach()
  string(REPLACE ";" " " text "${text}")
  _cuda_quirks_options(options "${text}")
  list(GET configs 0 config)
  _cuda_quirks_wrap_host_options(host_options ${config})
  _cuda_quirks_original(compiler CUDA_NVCC_EXECUTABLE)
  _cuda_quirks_original(host CUDA_HOST_COMPILER)
  _cuda_quirks_wrap_half(half "${compiler}" "${host}" "${options};${host_options}" "")
  _cuda_quirks_host_toolchain(toolchain ${settings} ${config})
  _cuda_quirks_merge(toolchain ${toolchain} ${half})
  # FindCUDA defaults to the C compiler, which is no choice of the user's.
  set(default "")
  if(CMAKE_C_COMPILER AND NOT DEFINED ENV{CUDAHOSTCXX})
    get_filename_component(default "${CMAKE_C_COMPILER}" REALPATH)
    if(host STREQUAL CMAKE_C_COMPILER)
      set(default "${host}")
    endif()
  endif()
  _cuda_quirks_as_chosen(toolchain ${toolchain} CUDA_HOST_COMPILER "${default}")
  _cuda_quirks_record(shape options "${options}")
  _cuda_quirks_lone_group(group wrap ${toolchain} "FindCUDA's commands" ${shape})
  _cuda_quirks_judge_early(result ${settings} ${group})
  set(${out} ${result} PARENT_SCOPE)

  _cuda_quirks_fields(${result} fixes options)
  if(fixes STREQUAL "")
    return()
  endif()
  _cuda_quirks_last_values(list "${fixes}" ARCHITECTURES "")
  _cuda_quirks_spell_architectures(architectures nvcc "${list}")
  foreach(name IN LISTS names)
    _cuda_quirks_original(value ${name})
    string(REPLACE ";" " " text "${value}")
    _cuda_quirks_replace_in_line(fixed "${text}" "${fixes}" ";")
    if(NOT fixed STREQUAL text)
      set(value "${fixed}")
    endif()
    list(APPEND value ${architectures})
    set(architectures "")
    _cuda_quirks_shadow(${name} "${value}")
  endforeach()
  _cuda_quirks_last_values(compiler "${fixes}" COMPILER "${compiler}")
  _cuda_quirks_shadow(CUDA_NVCC_EXECUTABLE "${compiler}")
  _cuda_quirks_last_values(host "${fixes}" HOST_COMPILER "${host}")
  _cuda_quirks_shadow(CUDA_HOST_COMPILER "${host}")
  if(NOT options STREQUAL "")
    _cuda_quirks_unpair(tokens "${options}")
    _cuda_quirks_cmake_arguments(code "${tokens}")
    _cuda_quirks_export(${leading} "${${leading}}${code} ")
  endif()
endfunction()

# Handles the start of a cuda_wrap_srcs call, as _cuda_quirks_fix_wrap_early does if early fixes are
# wanted. Sets <out> to a record of the call for the survey.
function(_cuda_quirks_begin_wrap out prefixes leading)
  _cuda_quirks_settings(settings)
  _cuda_quirks_get(prepared prepared)
  set(result none)
  if(prepared)
    _cuda_quirks_fix_wrap_early(result ${settings} "${prefixes}" ${leading})
  endif()
  _cuda_quirks_fields(${result} inherits marks)
  _cuda_quirks_get(added ${result}:options)
  _cuda_quirks_configurations(configs)
  list(GET configs 0 config)
  _cuda_quirks_wrap_variables(names "${prefixes}" ${config})
  _cuda_quirks_wrap_options(options "${names}")
  _cuda_quirks_variable(compiler CUDA_NVCC_EXECUTABLE)
  _cuda_quirks_variable(host CUDA_HOST_COMPILER)
  _cuda_quirks_wrap_half(half "${compiler}" "${host}" "${added};${options}" "${added}")
  _cuda_quirks_host_toolchain(toolchain ${settings} ${config})
  _cuda_quirks_merge(toolchain ${toolchain} ${half})
  get_directory_property(folders INCLUDE_DIRECTORIES)
  _cuda_quirks_evaluate(folders "${CUDA_INCLUDE_DIRS};${folders}" ANY "${config}")
  _cuda_quirks_record(
    wrap
    toolchain ${toolchain} half ${half} added "${added}" inherits "${inherits}" marks "${marks}"
    folders "${folders}"
  )
  foreach(config IN LISTS configs)
    _cuda_quirks_wrap_variables(names "${prefixes}" ${config})
    _cuda_quirks_wrap_options(options "${names}")
    _cuda_quirks_wrap_host_options(host_options ${config})
    string(REGEX REPLACE "^-$" "" config "${config}")
    _cuda_quirks_record(
      changes
      options_${config} "${options}" host_options_${config} "${host_options}"
    )
    _cuda_quirks_merge(wrap ${wrap} ${changes})
  endforeach()
  set(${out} ${wrap} PARENT_SCOPE)
endfunction()

# Renders <fixes> for the <member> of a cuda_wrap_srcs call, through the writer of that call.
function(_cuda_quirks_render_wrap member fixes)
  _cuda_quirks_fields(${member} wrap config)
  _cuda_quirks_fields(${wrap} writer options_${config})
  set(options "${options_${config}}")
  _cuda_quirks_replace(replaced "${options}" "${fixes}" REPLACE)
  _cuda_quirks_last_values(list "${fixes}" ARCHITECTURES "")
  _cuda_quirks_spell_architectures(architectures nvcc "${list}")
  list(APPEND replaced ${architectures})
  string(COMPARE NOTEQUAL "${replaced}" "${options}" changed)
  _cuda_quirks_fixed_options(added "<own>" "${fixes}" FALSE FALSE)
  string(REGEX MATCH "^(.*)<own>;?(.*)$" added "${added}")
  set(last "${CMAKE_MATCH_2}")
  string(REGEX REPLACE ";$" "" first "${CMAKE_MATCH_1}")
  _cuda_quirks_actions_of(dialects "${fixes}" STANDARD)
  _cuda_quirks_last_values(host "${fixes}" REPAIR "")
  if(changed OR NOT "${first}${last}${host}" STREQUAL "")
    _cuda_quirks_record(
      edit
      config "${config}" changed ${changed} options "${replaced}" first "${first}" last "${last}"
      dialects "${dialects}" host "${host}"
    )
    cmake_language(CALL ${writer} ${wrap} ${edit})
  endif()
endfunction()
