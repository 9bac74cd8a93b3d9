# Reads the toolchain that the variables of the current scope describe.

# Sets <out> to a variable that CMake keeps for itself, by its <alias> in hooks/contracts.cmake.
function(_cuda_quirks_cmake_value out alias)
  _cuda_quirks_get(name cmake:${alias})
  set(${out} "${${name}}" PARENT_SCOPE)
endfunction()

# Sets <out> to the configurations that are built. Without a build type it is one, named "-".
function(_cuda_quirks_configurations out)
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  set(configs "${CMAKE_BUILD_TYPE}")
  if(several)
    set(configs "${CMAKE_CONFIGURATION_TYPES}")
  endif()
  if(configs STREQUAL "")
    set(configs -)
  endif()
  set(${out} "${configs}" PARENT_SCOPE)
endfunction()

# Sets <out> to the names of the variables <prefix> and <prefix>_<CONFIG> for <configs>.
function(_cuda_quirks_flag_variables out prefix configs)
  list(REMOVE_ITEM configs -)
  string(TOUPPER "${configs}" configs)
  list(TRANSFORM configs PREPEND ${prefix}_)
  set(${out} ${prefix} ${configs} PARENT_SCOPE)
endfunction()

# Sets <out> to the options in CMAKE_<language>_FLAGS and its variables for <configs>.
function(_cuda_quirks_scope_options out language configs)
  _cuda_quirks_flag_variables(names CMAKE_${language}_FLAGS "${configs}")
  set(text "")
  foreach(name IN LISTS names)
    string(APPEND text " ${${name}}")
  endforeach()
  _cuda_quirks_options(options "${text}")
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the tokens that tell the compiler of <language> what to build for.
function(_cuda_quirks_target_tokens out language)
  set(tokens "")
  if(CMAKE_SYSROOT_COMPILE)
    list(APPEND tokens "--sysroot=${CMAKE_SYSROOT_COMPILE}")
  elseif(CMAKE_SYSROOT)
    list(APPEND tokens "--sysroot=${CMAKE_SYSROOT}")
  endif()
  if("${CMAKE_${language}_COMPILER_ID}" MATCHES "Clang|^$")
    if(CMAKE_${language}_COMPILER_TARGET)
      list(APPEND tokens "--target=${CMAKE_${language}_COMPILER_TARGET}")
    endif()
    if(CMAKE_${language}_COMPILER_EXTERNAL_TOOLCHAIN)
      list(APPEND tokens "--gcc-toolchain=${CMAKE_${language}_COMPILER_EXTERNAL_TOOLCHAIN}")
    endif()
  endif()
  set(${out} "${tokens}" PARENT_SCOPE)
endfunction()

# Sets <out> to the include folder of the toolkit that FindCUDAToolkit or FindCUDA found: in this
# scope, or else the last in any.
function(_cuda_quirks_found_toolkit out)
  if(CUDAToolkit_FOUND AND CUDAToolkit_INCLUDE_DIRS)
    list(GET CUDAToolkit_INCLUDE_DIRS 0 folder)
    _cuda_quirks_set(found_toolkit "${folder}")
  elseif(CUDA_FOUND AND CUDA_TOOLKIT_INCLUDE)
    _cuda_quirks_set(found_toolkit "${CUDA_TOOLKIT_INCLUDE}")
  endif()
  _cuda_quirks_get(folder found_toolkit)
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# Sets <out> to a toolchain with the C++ compiler of this scope, or failing that its C compiler, and
# with no CUDA compiler.
function(_cuda_quirks_host_toolchain out settings config)
  set(language "")
  set(command "")
  set(options "")
  set(gcc "")
  if(CMAKE_CXX_COMPILER_LOADED)
    set(language CXX)
  elseif(CMAKE_C_COMPILER_LOADED)
    set(language C)
  endif()
  if(language)
    _cuda_quirks_tokens(arguments "${CMAKE_${language}_COMPILER_ARG1}")
    _cuda_quirks_target_tokens(tokens ${language})
    set(command "${CMAKE_${language}_COMPILER}" ${arguments} ${tokens})
    _cuda_quirks_scope_options(options ${language} "${config}")
    _cuda_quirks_options_that_matter(options "${options}" "")
  endif()
  if("${CMAKE_CXX_COMPILER_ID}${CMAKE_CXX_COMPILER_ARG1}" STREQUAL "GNU")
    set(gcc "${CMAKE_CXX_COMPILER_VERSION}")
  endif()
  set(runnable TRUE)
  set(processor "")
  set(emulator "")
  if(CMAKE_CROSSCOMPILING)
    set(processor "${CMAKE_SYSTEM_PROCESSOR}")
    set(emulator "${CMAKE_CROSSCOMPILING_EMULATOR}")
    string(COMPARE NOTEQUAL "${emulator}" "" runnable)
  endif()
  _cuda_quirks_found_toolkit(toolkit)
  _cuda_quirks_get(cache ${settings}:CACHE_DIR)
  _cuda_quirks_record(
    toolchain
    cxx "${command}" cxx_language "${language}" cxx_gcc "${gcc}" msvc "${MSVC}"
    flags_CXX "${options}" cxx_library_dirs "${CMAKE_${language}_IMPLICIT_LINK_DIRECTORIES}"
    toolkit_dir "${toolkit}" system "${CMAKE_SYSTEM_NAME}" processor "${processor}"
    emulator "${emulator}" language CUDA runnable ${runnable} pointer_size "${CMAKE_SIZEOF_VOID_P}"
    cache "${cache}"
  )
  set(${out} ${toolchain} PARENT_SCOPE)
endfunction()

# Sets <out> to the CUDA half of a toolchain for the CUDA compiler of this scope, with <options>.
# Those in <kept> are ours, and matter whatever they are.
function(_cuda_quirks_cuda_half out options kept)
  _cuda_quirks_compiler_kind(kind "${CMAKE_CUDA_COMPILER}" "${CMAKE_CUDA_COMPILER_ID}")
  _cuda_quirks_tokens(arguments "${CMAKE_CUDA_COMPILER_ARG1}")
  if(kind STREQUAL "clang")
    _cuda_quirks_cmake_value(root library_root)
    if(root STREQUAL "")
      _cuda_quirks_clang_toolkit(root "${CUDAToolkit_ROOT}")
    endif()
    _cuda_quirks_target_tokens(tokens CUDA)
    list(APPEND arguments "--cuda-path=${root}" ${tokens})
  elseif(CMAKE_VS_PLATFORM_TOOLSET)
    # MSBuild names the toolset's cl.exe to nvcc, and it is not on PATH. It lies beside the linker.
    foreach(tool IN ITEMS "${CMAKE_CXX_COMPILER}" "${CMAKE_C_COMPILER}" "${CMAKE_LINKER}")
      cmake_path(REPLACE_FILENAME tool cl.exe OUTPUT_VARIABLE cl)
      if(IS_ABSOLUTE "${cl}" AND EXISTS "${cl}")
        list(APPEND arguments "-ccbin=${cl}")
        break()
      endif()
    endforeach()
  endif()
  _cuda_quirks_options_that_matter(flags "${options}" "${kept}")
  _cuda_quirks_record(
    half
    compiler "${CMAKE_CUDA_COMPILER}" arguments "${arguments}" kind ${kind}
    host "${CMAKE_CUDA_HOST_COMPILER}" flags_CUDA "${flags}"
  )
  set(${out} ${half} PARENT_SCOPE)
endfunction()

# Sets <out> to the toolchain of this scope for <config>, with its CUDA compiler if it has one.
function(_cuda_quirks_scope_toolchain out settings config)
  _cuda_quirks_host_toolchain(toolchain ${settings} "${config}")
  if(CMAKE_CUDA_COMPILER_LOADED)
    _cuda_quirks_scope_options(options CUDA "${config}")
    _cuda_quirks_get(kept "${_CUDA_QUIRKS_LANGUAGE}:options")
    _cuda_quirks_cuda_half(half "${options}" "${kept}")
    _cuda_quirks_merge(toolchain ${toolchain} ${half})
  endif()
  set(${out} ${toolchain} PARENT_SCOPE)
endfunction()

# Sets <out> to <toolchain> as an early judgement needs it: with the host compiler as the user left
# it, and with what chose that. <variable> names it here, and <default> is no choice of anyone's.
function(_cuda_quirks_as_chosen out toolchain variable default)
  _cuda_quirks_fields(${toolchain} host flags_CUDA)
  set(choice "")
  set(picked "$CACHE{_CUDA_QUIRKS_HOST_PICK}")
  if(NOT host STREQUAL "" AND host STREQUAL picked)
    set(host "$CACHE{_CUDA_QUIRKS_HOST_REFUSED}")
  elseif(host STREQUAL "" OR host STREQUAL default)
  elseif(NOT "$CACHE{${variable}}" STREQUAL host AND EXISTS "$CACHE{${variable}}")
    # The project has hidden the user's choice with its own, which is kept only if it works.
    set(picked "$CACHE{${variable}}")
  else()
    set(choice "${variable} or CUDAHOSTCXX")
  endif()
  _cuda_quirks_options_with(named "${flags_CUDA}" host)
  if(choice STREQUAL "" AND named)
    set(choice "-ccbin in the CUDA flags")
  endif()
  foreach(name IN ITEMS NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS)
    if("$ENV{${name}}" MATCHES "-ccbin|--compiler-bindir")
      set(choice "-ccbin in ${name}")
    endif()
  endforeach()
  if(choice STREQUAL "" AND NOT "$ENV{NVCC_CCBIN}" STREQUAL "")
    set(choice NVCC_CCBIN)
    get_filename_component(picked "$ENV{NVCC_CCBIN}" PROGRAM)
  endif()
  _cuda_quirks_record(
    changes
    host "${host}" host_choice "${choice}" picked_host "${picked}" early TRUE
  )
  _cuda_quirks_merge(toolchain ${toolchain} ${changes})
  set(${out} ${toolchain} PARENT_SCOPE)
endfunction()
