# Catches the CUDA language as it is enabled, in whichever directory, and never in a project that
# does not enable it. No project hook is taken from the user.
#
# A first configure reads CMAKE_CUDA_COMPILER_ID_RUN between finding the compiler and running it.
# Every configure sets it while loading what was identified, and then sets
# CMAKE_CUDA_INFORMATION_LOADED once the flag variables have their first values.

# Sets the variable <name> to <value> until the compiler is identified. Filling it for good would
# lose what CMake and the project have yet to add to its first value.
function(_cuda_quirks_lend name value)
  set(before "${${name}}")
  if(NOT DEFINED ${name} OR (DEFINED CACHE{${name}} AND before STREQUAL "$CACHE{${name}}"))
    set(before "<unset>")
  endif()
  _cuda_quirks_append(lent ${name})
  _cuda_quirks_set(lent:${name} "${before}")
  _cuda_quirks_export(${name} "${value}")
endfunction()

# Renders the early fixes for the identification of the compiler.
function(_cuda_quirks_before_identification)
  _cuda_quirks_cmake_suffixes(suffixes)
  _cuda_quirks_judge_language(result TRUE "${suffixes}")
  _cuda_quirks_render_compilers(ignored ${result})
  _cuda_quirks_fields(${result} fixes text toolchain)
  if(fixes STREQUAL "")
    return()
  endif()
  _cuda_quirks_fixed_flags(flags ${result} "${result_flags}")
  if(text MATCHES "\"")
    # Older CMake splits flags at every space here, quoted or not. So ours go in a file, which is
    # named from the folder where this step runs.
    _cuda_quirks_get(work_dir work_dir)
    _cuda_quirks_write("${work_dir}/early.rsp" "${text}\n")
    _cuda_quirks_get(kind ${toolchain}:kind)
    set(option "--options-file=")
    if(kind STREQUAL "clang")
      set(option "@")
    endif()
    string(REPLACE "${text}" "${option}../../../cuda-quirks/early.rsp" flags "${flags}")
  endif()
  _cuda_quirks_lend(CMAKE_CUDA_FLAGS "${flags}")
  _cuda_quirks_last_values(list "${fixes}" ARCHITECTURES "")
  _cuda_quirks_last_values(list "${fixes}" IDENTIFY_AS "${list}")
  _cuda_quirks_fields(${toolchain} kind arguments)
  _cuda_quirks_last_values(first "${fixes}" IDENTIFY_AS "")
  if(kind STREQUAL "clang" AND NOT first STREQUAL "")
    # CMake does not identify clang with the project's list. It appends its own to these attempts.
    list(FILTER arguments INCLUDE REGEX "^--(cuda-path|sysroot|target)=")
    list(TRANSFORM arguments REPLACE "^([^=]*=)(.*)$" "\\1\"\\2\"")
    list(JOIN arguments " " attempt)
    _cuda_quirks_check_contracts(clang)
    _cuda_quirks_lend(
      CMAKE_CUDA_COMPILER_ID_TEST_FLAGS_FIRST
      "${attempt} --cuda-gpu-arch=sm_${first}"
    )
  elseif(NOT list STREQUAL "")
    _cuda_quirks_lend(CMAKE_CUDA_ARCHITECTURES "${list}")
  endif()
endfunction()

# The watch on CMAKE_CUDA_COMPILER_INIT, which CMake sets first if no variable names the compiler.
# It would stop at a CUDACXX that is no program, so that waits for the judge.
function(_cuda_quirks_on_search variable access value)
  if(NOT access STREQUAL "MODIFIED_ACCESS" OR NOT value STREQUAL "NOTFOUND")
    return()
  endif()
  _cuda_quirks_set(search:language:searched TRUE)
  if(NOT "$ENV{CUDACXX}" STREQUAL "")
    _cuda_quirks_set(search:language:choice CUDACXX)
    get_filename_component(path "$ENV{CUDACXX}" PROGRAM PROGRAM_ARGS arguments)
    _cuda_quirks_is_program(found "${path}")
    if(NOT found)
      _cuda_quirks_set(search:language:given "$ENV{CUDACXX}")
      set(CMAKE_CUDA_COMPILER "$ENV{CUDACXX}" PARENT_SCOPE)
      unset(ENV{CUDACXX})
    endif()
  endif()
endfunction()

# The watch on CMAKE_CUDA_COMPILER_ID_RUN.
function(_cuda_quirks_on_compiler_id variable access value file)
  _cuda_quirks_get(identifying identifying)
  if(NOT EXISTS "${CMAKE_CUDA_COMPILER}" AND CMAKE_GENERATOR MATCHES "^Visual")
    # That generator learns of nvcc only by identifying it, so the first judgement follows that.
    _cuda_quirks_set(identified_unseen 1)
    return()
  elseif(file MATCHES "/CMakeDetermineCUDACompiler\\.cmake$" AND access MATCHES "READ")
    if(NOT identifying)
      _cuda_quirks_set(identifying TRUE)
      _cuda_quirks_before_identification()
    endif()
  elseif(file MATCHES "/CMakeCUDACompiler\\.cmake$" AND access STREQUAL "MODIFIED_ACCESS")
    _cuda_quirks_get(lent lent)
    foreach(name IN LISTS lent)
      _cuda_quirks_get(before lent:${name})
      _cuda_quirks_export(${name} "${before}")
    endforeach()
    _cuda_quirks_set(lent "")
    _cuda_quirks_first_time(first "loading:${CMAKE_CURRENT_BINARY_DIR}")
    if(first AND NOT identifying)
      _cuda_quirks_cmake_suffixes(suffixes)
      _cuda_quirks_get(unseen identified_unseen)
      string(COMPARE EQUAL "${unseen}" 1 unseen)
      _cuda_quirks_judge_language(result ${unseen} "${suffixes}")
      _cuda_quirks_render_compilers(ignored ${result})
    endif()
    _cuda_quirks_set(identifying FALSE)
  endif()
  _cuda_quirks_end_event()
endfunction()

# The watch on CMAKE_CUDA_INFORMATION_LOADED.
function(_cuda_quirks_on_information variable access value file)
  if(
    access STREQUAL "MODIFIED_ACCESS"
    AND file MATCHES "Information\\.cmake$"
    AND EXISTS "${CMAKE_CUDA_COMPILER}"
  )
    _cuda_quirks_set(language_judged TRUE)
    _cuda_quirks_cmake_suffixes(suffixes)
    _cuda_quirks_judge_language(result FALSE "${suffixes}")
    _cuda_quirks_render_language(names ${result} "${result_flags}")
    _cuda_quirks_bequeath("${names}")
    _cuda_quirks_reach_try_compile()
    _cuda_quirks_end_event()
  endif()
endfunction()

# Arranges for the early quirks to be judged whenever CUDA is enabled, or FindCUDA is used.
function(_cuda_quirks_arm)
  _cuda_quirks_first_time(first armed)
  if(first)
    _cuda_quirks_set(prepared TRUE)
    get_property(_cuda_quirks_value GLOBAL PROPERTY ENABLED_LANGUAGES)
    if("CUDA" IN_LIST _cuda_quirks_value)
      _cuda_quirks_set(language_judged TRUE)
    endif()
    _cuda_quirks_check_contracts(language)
    variable_watch(CMAKE_CUDA_COMPILER_INIT _cuda_quirks_on_search)
    variable_watch(CMAKE_CUDA_COMPILER_TOOLKIT_ROOT _cuda_quirks_on_find_toolkit)
    variable_watch(CUDA_TOOLKIT_ROOT_DIR_INTERNAL _cuda_quirks_on_find_cuda)
    variable_watch(CUDA_DIR _cuda_quirks_on_no_module)
    variable_watch(CMAKE_CUDA_COMPILER_ID_RUN _cuda_quirks_on_compiler_id)
    variable_watch(CMAKE_CUDA_INFORMATION_LOADED _cuda_quirks_on_information)
    variable_watch(_D_CMAKE_TOOLCHAIN_FILE _cuda_quirks_before_check_language)
    variable_watch(_CHECK_COMPILER_STATUS _cuda_quirks_after_check_language)
    _cuda_quirks_bequeath("<same>")
    _cuda_quirks_reach_try_compile()
  endif()
endfunction()
