# cuda-quirks doctor: builds a small project with each toolkit, probing everything on the way.
# The arguments it prints are those that it has just built with.

# Configures the project in <build> with the remaining arguments. Sets report, failed and log.
function(_cuda_quirks_doctor_configure build)
  set(generator "")
  find_program(ninja ninja NO_CACHE)
  if(ninja)
    set(generator -GNinja)
  endif()
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/doctor_project" -B "${build}"
      ${generator} -DCUDA_QUIRKS_PROBE=ALL ${ARGN}
    RESULT_VARIABLE failed
    OUTPUT_QUIET
    ERROR_VARIABLE log
  )
  set(report "{\"schema\": 1, \"toolchain\": {}, \"quirks\": []}")
  if(EXISTS "${build}/cuda-quirks/report.json")
    file(READ "${build}/cuda-quirks/report.json" report)
  endif()
  set(report "${report}" PARENT_SCOPE)
  set(failed "${failed}" PARENT_SCOPE)
  set(log "${log}" PARENT_SCOPE)
endfunction()

# Sets <out> to the report of <nvcc>, with "nvcc", "works", "error" and "cmake_arguments" added,
# and <out>_arguments to those arguments.
function(_cuda_quirks_examine_toolkit out nvcc chosen_host build)
  _cuda_quirks_get(entry_dir entry_dir)
  set(
    arguments
    "-DCMAKE_TOOLCHAIN_FILE=${entry_dir}/CudaQuirksToolchain.cmake"
    "-DCMAKE_CUDA_COMPILER=${nvcc}"
  )
  if(chosen_host)
    unset(ENV{CUDAHOSTCXX})
    list(APPEND arguments "-DCMAKE_CUDA_HOST_COMPILER=${chosen_host}")
  endif()
  message(NOTICE "Probing ${nvcc} ...")
  _cuda_quirks_doctor_configure("${build}" ${arguments})
  string(JSON gpu ERROR_VARIABLE none GET "${report}" gpu result)
  if(gpu MATCHES "^(no-kernel-image|ptx-too-new)$")
    list(APPEND arguments -DCMAKE_CUDA_ARCHITECTURES=native)
    _cuda_quirks_doctor_configure("${build}" ${arguments})
  endif()
  if(NOT failed)
    message(NOTICE "Building with it ...")
    execute_process(
      COMMAND "${CMAKE_COMMAND}" --build "${build}"
      RESULT_VARIABLE failed
      OUTPUT_VARIABLE log
      ERROR_VARIABLE log
    )
  endif()
  string(JSON host ERROR_VARIABLE none GET "${report}" toolchain host_compiler_path)
  if(host AND NOT chosen_host)
    list(APPEND arguments "-DCMAKE_CUDA_HOST_COMPILER=${host}")
  endif()
  set(works true)
  set(error "")
  if(failed)
    set(works false)
    set(arguments "")
    _cuda_quirks_first_error(error "${log}")
  endif()
  set(array "[]")
  foreach(argument IN LISTS arguments)
    _cuda_quirks_json_string(argument "${argument}")
    string(JSON array SET "${array}" 999 "${argument}")
  endforeach()
  foreach(key nvcc error)
    _cuda_quirks_json_string(value "${${key}}")
    string(JSON report SET "${report}" ${key} "${value}")
  endforeach()
  string(JSON report SET "${report}" works ${works})
  string(JSON report SET "${report}" cmake_arguments "${array}")
  set(${out} "${report}" PARENT_SCOPE)
  set(${out}_arguments "${arguments}" PARENT_SCOPE)
endfunction()

# Sets <out> to the table for one toolkit's <report>.
function(_cuda_quirks_toolkit_table out report arguments)
  foreach(key nvcc works error)
    string(JSON ${key} GET "${report}" ${key})
  endforeach()
  string(JSON version ERROR_VARIABLE unread GET "${report}" toolchain cuda_version)
  string(JSON host ERROR_VARIABLE unread GET "${report}" toolchain host_compiler)
  set(text "\n${nvcc}\n")
  if(NOT unread)
    set(text "\nCUDA ${version} with ${host}: ${nvcc}\n")
  endif()
  string(JSON count LENGTH "${report}" quirks)
  foreach(index RANGE ${count})
    string(JSON status ERROR_VARIABLE none GET "${report}" quirks ${index} status)
    if(NOT status MATCHES "^(fixed|advisory|unfixed|unknown)$")
      continue()
    endif()
    foreach(key id detail remedy)
      string(JSON ${key} GET "${report}" quirks ${index} ${key})
    endforeach()
    string(REPLACE "; nothing in this build is known to hit it" "" detail "${detail}")
    _cuda_quirks_pad(id "${id}" 24)
    _cuda_quirks_pad(column "${status}" 10)
    string(APPEND text "  ${id}${column}${detail}\n")
    if(status STREQUAL "unfixed")
      set(error "${remedy}")
    endif()
  endforeach()
  string(JSON gpu ERROR_VARIABLE none GET "${report}" gpu result)
  if(gpu)
    string(JSON detail ERROR_VARIABLE none GET "${report}" gpu devices 0 name)
    if(NOT gpu STREQUAL "ok")
      string(JSON detail GET "${report}" gpu remedy)
    endif()
    _cuda_quirks_pad(column "${gpu}" 10)
    string(APPEND text "  GPU                     ${column}${detail}\n")
  endif()
  _cuda_quirks_shell_join(line "${arguments}")
  if(works)
    string(APPEND text "  Builds with: cmake ${line}\n")
  else()
    string(APPEND text "  Does not build. ${error}\n")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the installed host compilers as a JSON array, and <out>_text as lines.
function(_cuda_quirks_doctor_compilers out)
  _cuda_quirks_installed_compilers(compilers "" "")
  set(array "[]")
  set(text "Host compilers:\n")
  foreach(entry IN LISTS compilers)
    _cuda_quirks_fields(${entry} family version path)
    _cuda_quirks_json_members(
      members
      family
      ${family}
      version
      ${version}
      path
      "${path}"
    )
    string(JSON array SET "${array}" 999 "{${members}}")
    string(APPEND text "  ${family} ${version}  ${path}\n")
  endforeach()
  set(${out} "${array}" PARENT_SCOPE)
  set(${out}_text "${text}" PARENT_SCOPE)
endfunction()

# cuda-quirks doctor [--nvcc PATH] [--host-compiler PATH] [--json]
function(_cuda_quirks_verb_doctor arguments)
  _cuda_quirks_get(scratch work_dir)
  _cuda_quirks_compiler_arguments(chosen "${arguments}")
  string(REGEX MATCH ":--json(;|$)" json "${chosen}")
  list(REMOVE_ITEM chosen :--json)
  if(NOT chosen STREQUAL "")
    _cuda_quirks_take(option chosen)
    _cuda_quirks_refuse(
      "doctor does not know '${option}'. Valid options: --nvcc PATH, --host-compiler PATH, --json."
    )
  endif()
  _cuda_quirks_get(refused exit_status)
  if(refused)
    return()
  endif()
  set(toolkits "${chosen_nvcc}")
  if(NOT toolkits)
    _cuda_quirks_installed_toolkits(toolkits)
  endif()
  _cuda_quirks_doctor_compilers(compilers)
  set(text "${compilers_text}")
  set(
    best
    "{\"schema\": 1, \"toolchain\": {}, \"quirks\": [], \"works\": false, \"cmake_arguments\": []}"
  )
  set(reports "[]")
  set(status 1)
  set(index 0)
  foreach(nvcc IN LISTS toolkits)
    _cuda_quirks_examine_toolkit(report "${nvcc}" "${chosen_host}" "${scratch}/build-${index}")
    _cuda_quirks_toolkit_table(table "${report}" "${report_arguments}")
    string(APPEND text "${table}")
    string(JSON reports SET "${reports}" ${index} "${report}")
    if(index EQUAL 0 OR (status AND report_arguments))
      set(best "${report}")
    endif()
    if(report_arguments)
      set(status 0)
    endif()
    math(EXPR index "${index} + 1")
  endforeach()
  if(NOT toolkits)
    string(
      APPEND text
      "\nNo CUDA toolkit was found: no nvcc on PATH, in CUDA_PATH or in /usr/local/cuda. \
Install one, or name it with --nvcc.\n"
    )
  endif()
  if(json)
    string(JSON best SET "${best}" toolkits "${reports}")
    string(JSON text SET "${best}" host_compilers "${compilers}")
    string(APPEND text "\n")
  endif()
  _cuda_quirks_print("${text}")
  _cuda_quirks_set(exit_status ${status})
endfunction()
