# Builds the GPU check, and reports what it finds.

# Sets <out> to the program of check.cu, or to nothing and <out>_error to why; and <out>_toolchain.
# CMake writes its command, from this scope's variables and options as a target here would get them.
function(_cuda_quirks_build_gpu_check out)
  _cuda_quirks_configurations(configs)
  list(GET configs 0 config)
  get_directory_property(items COMPILE_OPTIONS)
  string(REGEX REPLACE "\\$<\\$<COMPILE_LANGUAGE:CUDA>:([^$>]*)>" "\\1" items "${items}")
  _cuda_quirks_without_expressions(items "${items}")
  string(REPLACE "SHELL:" "" items "${items}")
  list(JOIN items " " line)
  _cuda_quirks_options(options "${line}")
  _cuda_quirks_judge_scope(
    found
    language
    "the GPU check"
    "${CMAKE_CUDA_ARCHITECTURES}"
    "${options}"
    ""
  )
  set(${out}_toolchain ${found_toolchain} PARENT_SCOPE)

  _cuda_quirks_flag_variables(names CMAKE_CUDA_FLAGS "${config}")
  set(flags "")
  foreach(name IN LISTS names)
    _cuda_quirks_fixed_variable(text ${name} "${found_fixes}")
    string(APPEND flags " ${text}")
    set(${name} "")
  endforeach()
  _cuda_quirks_replace(options "${options}" "${found_fixes}" REPLACE)
  _cuda_quirks_unpair(tokens "${options}")
  _cuda_quirks_shell_join(text "${tokens}")
  string(STRIP "${flags} ${text}" CMAKE_CUDA_FLAGS)
  _cuda_quirks_last_values(
    CMAKE_CUDA_ARCHITECTURES
    "${found_fixes}"
    ARCHITECTURES
    "${CMAKE_CUDA_ARCHITECTURES}"
  )
  set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
  string(REGEX REPLACE "^-$" "" CMAKE_TRY_COMPILE_CONFIGURATION "${config}")
  set(linking "")
  string(TOLOWER "${CMAKE_CUDA_RUNTIME_LIBRARY}" runtime)
  if(runtime STREQUAL "shared" AND UNIX)
    _cuda_quirks_cmake_value(linking toolkit_library_dirs)
    list(FILTER linking EXCLUDE REGEX "/stubs$")
    list(TRANSFORM linking PREPEND "LINKER:-rpath,")
  endif()

  set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check.cu")
  _cuda_quirks_measured(facts ${found_toolchain})
  _cuda_quirks_get(key ${facts}:fingerprint)
  file(MD5 "${source}" content)
  set(given "${CMAKE_CUDA_FLAGS}" "${CMAKE_CUDA_ARCHITECTURES}" ${runtime} ${CMAKE_CUDA_STANDARD})
  if(given MATCHES "native")
    _cuda_quirks_visible_gpus(gpus ${found_toolchain})
    string(APPEND key "${gpus}")
  endif()
  _cuda_quirks_short_hash(name "${key} ${content} ${given} ${CMAKE_EXE_LINKER_FLAGS}")
  _cuda_quirks_get(work_dir work_dir)
  set(program "${work_dir}/gpu/check-${name}${CMAKE_EXECUTABLE_SUFFIX}")
  set(${out} "${program}" PARENT_SCOPE)
  if(EXISTS "${program}")
    _cuda_quirks_log("gpu (cached)" "try_compile;${given}" 0 "")
    return()
  endif()
  # A copy, as nvcc would hand the package's path to a shell.
  file(COPY "${source}" DESTINATION "${work_dir}/gpu/build" NO_SOURCE_PERMISSIONS)
  try_compile(
    _CUDA_QUIRKS_GPU_CHECK
    "${work_dir}/gpu/build"
    SOURCES "${work_dir}/gpu/build/check.cu"
    LINK_OPTIONS ${linking}
    OUTPUT_VARIABLE output
    COPY_FILE "${program}"
  )
  _cuda_quirks_log(gpu "try_compile;${given}" "${_CUDA_QUIRKS_GPU_CHECK}" "${output}")
  if(NOT _CUDA_QUIRKS_GPU_CHECK)
    _cuda_quirks_first_error(error "${output}")
    set(${out} "" PARENT_SCOPE)
    set(${out}_error "the check does not build: ${error}" PARENT_SCOPE)
  endif()
  unset(_CUDA_QUIRKS_GPU_CHECK CACHE)
endfunction()

# Sets <out> to what to do about <result>.
function(_cuda_quirks_gpu_remedy out result answer)
  _cuda_quirks_gpu_architectures_in(present "${answer}")
  set(
    no-driver
    "Install the NVIDIA driver, or give the container a GPU; keep stubs/ off LD_LIBRARY_PATH."
  )
  set(
    no-device
    "Run on a machine with a GPU, and check that CUDA_VISIBLE_DEVICES does not hide it."
  )
  set(driver-too-old "Update the driver, or build with a toolkit no newer than it supports.")
  set(no-kernel-image "Add ${present} to CMAKE_CUDA_ARCHITECTURES.")
  set(ptx-too-new "Add ${present} to CMAKE_CUDA_ARCHITECTURES, or update the driver.")
  set(wrong-result "Check the CUDA flags, and test the device with the vendor's diagnostics.")
  set(timeout "The driver hangs: look at nvidia-smi and the kernel log.")
  set(not-run "Set CMAKE_CROSSCOMPILING_EMULATOR, or check on the target machine.")
  set(error "See cuda-quirks/probes.log in the build tree.")
  if(answer MATCHES "CUDA error 803")
    set(error "Reboot if the driver was updated, and keep any compat/ folder off LD_LIBRARY_PATH.")
  endif()
  set(ok "")
  set(${out} "${${result}}" PARENT_SCOPE)
endfunction()

# Stores the "gpu" object of the report. <cuda> is the version of the toolkit.
function(_cuda_quirks_report_gpu answer result reason remedy cuda)
  foreach(key driver runtime)
    _cuda_quirks_gpu_field(${key} "${answer}" ${key})
    if(${key})
      _cuda_quirks_runtime_version(${key} ${${key}})
    endif()
  endforeach()
  if(NOT runtime)
    string(REGEX REPLACE "^([0-9]+\\.[0-9]+).*" "\\1" runtime "${cuda}")
  endif()
  _cuda_quirks_json_members(
    members
    result ${result} detail "${reason}" remedy "${remedy}" driver_version "${driver}"
    runtime_version "${runtime}"
  )
  set(devices "")
  while(answer MATCHES "\ndevice ([0-9]+) ([0-9]+) ([0-9]+) ([^\n]*)(.*)")
    set(answer "${CMAKE_MATCH_5}")
    set(
      numbers
      "\"compute_capability\": \"${CMAKE_MATCH_1}.${CMAKE_MATCH_2}\", \"memory_bytes\": \
${CMAKE_MATCH_3}"
    )
    _cuda_quirks_json_string(name "${CMAKE_MATCH_4}")
    string(APPEND devices ", {\"name\": ${name}, ${numbers}}")
  endwhile()
  set(widths "")
  foreach(side host device)
    if(answer MATCHES "\n${side}_widths ([0-9]+) ([0-9]+) ([0-9]+) ([0-9]+)")
      string(
        APPEND widths
        ", \"${side}\": {\"long\": ${CMAKE_MATCH_1}, \"pointer\": ${CMAKE_MATCH_2}, "
        "\"size_t\": ${CMAKE_MATCH_3}, \"wchar_t\": ${CMAKE_MATCH_4}}"
      )
    endif()
  endforeach()
  set(lists "\"devices\": [${devices}], \"type_widths\": {${widths}}")
  string(REGEX REPLACE "(\": [[{]), " "\\1" lists "${lists}")
  _cuda_quirks_set(gpu_report "{${members}, ${lists}}")
endfunction()
