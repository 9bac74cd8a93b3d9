# Catches each cuda_wrap_srcs call of FindCUDA, and edits the scripts that it writes.

# The watch on _cuda_found_SHARED, which the call sets once, after it has parsed its OPTIONS.
function(_cuda_quirks_on_wrap variable access)
  if(NOT access STREQUAL "MODIFIED_ACCESS")
    return()
  endif()
  _cuda_quirks_set(open_wrap "")
  if(EXISTS "${CUDA_NVCC_EXECUTABLE}")
    _cuda_quirks_use(apply/findcuda)
    _cuda_quirks_begin_wrap(call "CUDA_NVCC_FLAGS;CUDA_WRAP_OPTION_NVCC_FLAGS" nvcc_flags)
    set(script "")
    if(EXISTS "${CUDA_run_nvcc}")
      file(READ "${CUDA_run_nvcc}" script)
    endif()
    set(writable FALSE)
    if(script MATCHES "\nmacro\\(cuda_execute_process")
      set(writable TRUE)
    endif()
    _cuda_quirks_get(count wrap_count)
    string(APPEND count .)
    _cuda_quirks_set(wrap_count "${count}")
    _cuda_quirks_record(more number "${count}" writer _cuda_quirks_edit_wrap writable ${writable})
    _cuda_quirks_merge(wrap ${call} ${more})
    _cuda_quirks_set(open_wrap ${wrap})
    _cuda_quirks_end_event()
  endif()
endfunction()

# The watch on custom_target_script_pregen, which names the script for the source in ${file}. It
# lies below CMakeFiles/<target>.dir, and becomes the real script when the build system is
# generated.
function(_cuda_quirks_on_wrap_source variable access script)
  _cuda_quirks_get(wrap open_wrap)
  if(access STREQUAL "MODIFIED_ACCESS" AND wrap AND script MATCHES ".*/CMakeFiles/([^/]+)\\.dir/")
    _cuda_quirks_first_time(first "wrap:${wrap}")
    if(first)
      _cuda_quirks_set(${wrap}:target "${CMAKE_MATCH_1}")
      _cuda_quirks_append(wrapped_targets "${CMAKE_MATCH_1}")
      _cuda_quirks_append(wraps ${wrap})
    endif()
    get_filename_component(source "${file}" ABSOLUTE)
    _cuda_quirks_append(${wrap}:sources "${source}")
    _cuda_quirks_append(${wrap}:scripts "${script}")
  endif()
endfunction()

# Writes the record <edit> into each script of <wrap>, after its variables are set and before any
# use.
function(_cuda_quirks_edit_wrap wrap edit)
  _cuda_quirks_fields(${edit} config changed options first last dialects host)
  foreach(list IN ITEMS options first last)
    _cuda_quirks_unpair(tokens "${${list}}")
    _cuda_quirks_cmake_arguments(${list} "${tokens}")
  endforeach()
  string(TOUPPER "${config}" config)
  if(config STREQUAL "")
    set(config DEBUG)
  endif()
  set(code "\n# Added by CudaQuirks.\nif(build_configuration STREQUAL \"${config}\")\n")
  if(changed)
    string(APPEND code "  set(CUDA_NVCC_FLAGS${options})\n")
  endif()
  if(NOT host STREQUAL "")
    _cuda_quirks_cmake_string(host "${host}")
    string(APPEND code "  set(CCBIN -ccbin ${host})\n")
  endif()
  if(dialects)
    string(
      APPEND code
      [[
  string(REPLACE "--std;c++11" "" nvcc_flags "${nvcc_flags}")
  string(REGEX REPLACE ",\"-std=[^\"]*\"" "" nvcc_host_compiler_flags "${nvcc_host_compiler_flags}")
  string(REGEX REPLACE "^-Xcompiler;$" "" nvcc_host_compiler_flags "${nvcc_host_compiler_flags}")
]]
    )
  endif()
  string(
    APPEND code
    "  list(PREPEND nvcc_flags${first})\n  list(APPEND CUDA_NVCC_FLAGS${last})\nendif()\n"
  )
  _cuda_quirks_get(scripts ${wrap}:scripts)
  foreach(script IN LISTS scripts)
    file(READ "${script}" text)
    string(
      REPLACE "\nmacro(cuda_execute_process"
      "${code}\nmacro(cuda_execute_process"
      text
      "${text}"
    )
    file(WRITE "${script}" "${text}")
  endforeach()
endfunction()
