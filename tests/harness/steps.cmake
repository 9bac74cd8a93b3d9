# What a case does. Each step leaves what it printed in ${output}, with white space collapsed, and
# takes FAILS <regex>, STATUS <code>, PRINTS <regex>... and SILENT <regex>.

# Runs a command in the case's folder.
function(run)
  # gersemi: ignore
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "FAILS;STATUS;SILENT;INPUT" PRINTS)
  set(input "")
  if(arg_INPUT)
    set(input INPUT_FILE "${arg_INPUT}")
  endif()
  execute_process(
    COMMAND ${arg_UNPARSED_ARGUMENTS}
    WORKING_DIRECTORY "${work}"
    ${input}
    RESULT_VARIABLE status
    OUTPUT_VARIABLE text
    ERROR_VARIABLE text
  )
  # When clang cannot be identified, CMake prints nothing of why and keeps that in a log.
  if(text MATCHES "CUDA compiler identification is unknown")
    file(GLOB logs "${work}/${name}/CMakeFiles/*.yaml")
    foreach(log IN LISTS logs)
      file(STRINGS "${log}" errors REGEX "error")
      string(APPEND text "${errors}")
    endforeach()
  endif()
  file(WRITE "${work}/last.log" "${text}")
  string(REGEX REPLACE "[ \t\r\n]+" " " output "${text}")
  set(problem "")
  if(DEFINED arg_STATUS AND NOT status STREQUAL arg_STATUS)
    set(problem "ended with ${status}, not ${arg_STATUS}")
  elseif(DEFINED arg_FAILS AND status STREQUAL "0")
    set(problem "should have failed")
  elseif(NOT DEFINED arg_FAILS AND NOT DEFINED arg_STATUS AND NOT status STREQUAL "0")
    set(problem "ended with ${status}")
  elseif(DEFINED arg_SILENT AND output MATCHES "${arg_SILENT}")
    set(problem "printed '${CMAKE_MATCH_0}'")
  elseif(output MATCHES "CMake Warning .(dev|author|policy|deprecated). at [^:]*/cmake/detail/")
    set(problem "made CMake warn of our own code")
  endif()
  foreach(regex IN LISTS arg_PRINTS arg_FAILS)
    if(NOT problem AND NOT output MATCHES "${regex}")
      set(problem "did not print '${regex}'")
    endif()
  endforeach()
  if(problem)
    message(NOTICE "${text}")
    message(FATAL_ERROR "${problem}: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Writes the project: its languages, and the rest of its CMakeLists.txt. Text for before project()
# may follow. Files of tests/sources that it names are copied beside it.
function(write_project languages body)
  file(
    WRITE "${src}/CMakeLists.txt"
    "cmake_minimum_required(VERSION 3.22)\n${ARGV2}\nproject(Case ${languages})\n${body}\n"
  )
  copy_sources("${src}" "${body}")
endfunction()

# Writes the CMakeLists.txt of a subdirectory.
function(write_subdirectory name body)
  file(WRITE "${src}/${name}/CMakeLists.txt" "${body}\n")
  copy_sources("${src}/${name}" "${body}")
endfunction()

# Copies the files of tests/sources that <text> names.
function(copy_sources folder text)
  string(REGEX MATCHALL "[a-z_0-9]+\\.(cu|cpp|c|py)" names "${text}")
  foreach(name IN LISTS names)
    if(EXISTS "${root}/tests/sources/${name}")
      file(COPY "${root}/tests/sources/${name}" DESTINATION "${folder}")
    endif()
  endforeach()
endfunction()

# Configures the project in the folder <name>. QUIRKS adds the toolchain file.
function(configure name)
  # gersemi: ignore
  cmake_parse_arguments(PARSE_ARGV 1 arg QUIRKS "" "")
  if(arg_QUIRKS)
    list(APPEND lane --toolchain "${toolchain_file}")
  endif()
  run(
    "${cmake}" -S "${src}" -B "${name}" -G "${generator}" -Werror=dev -Wno-deprecated ${leniency}
    --no-warn-unused-cli "-DCudaQuirks_DIR=${root}/cmake" ${lane} ${arg_UNPARSED_ARGUMENTS}
  )
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Builds the folder <name>.
function(build name)
  # gersemi: ignore
  run("${cmake}" --build "${name}" ${ARGN})
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Configures the folder <name> with the toolchain file, and builds it. PRINTS and SILENT are for all
# that both print, and nothing may be unfixed.
function(rescue name)
  # gersemi: ignore
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SILENT PRINTS)
  configure(${name} QUIRKS ${arg_UNPARSED_ARGUMENTS})
  set(said "${output}")
  build(${name})
  string(PREPEND output "${said}")
  foreach(regex IN LISTS arg_PRINTS)
    expect_match("${output}" "${regex}")
  endforeach()
  foreach(regex IN LISTS arg_SILENT ITEMS "un(fixed|known):")
    expect_no_match("${output}" "${regex}")
  endforeach()
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Sets <out> to <text> without the launcher's words.
function(without_launcher out text)
  string(
    REGEX REPLACE "/bin/sh (\"[^\"]*/launch-[0-9a-f]+\"|[^ ]*/launch-[0-9a-f]+) [^ ]+ "
    ""
    text
    "${text}"
  )
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the commands that the Ninja build in <name> gives its tools.
function(commands out name)
  run(ninja -C "${name}" -t commands)
  without_launcher(output "${output}")
  string(REPLACE "${work}/${name}" "<build>" output "${output}")
  set(${out} "${output}" PARENT_SCOPE)
endfunction()

# The test of a quirk. Without us, the step <stage> (configure or build) fails with <error>, and
# `cuda-quirks explain` names <id> for that log. With us it builds, any program "app" succeeds,
# and the report says so. The rest are arguments for both configures.
function(pair id stage error)
  # gersemi: ignore
  cmake_parse_arguments(PARSE_ARGV 3 arg UNEXPLAINED "" "")
  if(stage STREQUAL "configure")
    configure(without ${arg_UNPARSED_ARGUMENTS} FAILS "${error}")
  else()
    configure(without ${arg_UNPARSED_ARGUMENTS})
    build(without FAILS "${error}")
  endif()
  if(NOT arg_UNEXPLAINED)
    expect_explained(${id})
  endif()
  rescue(with ${arg_UNPARSED_ARGUMENTS} PRINTS "CudaQuirks: ${id}: fixed")
  set(output "${output}" PARENT_SCOPE)
  if(EXISTS "${work}/with/app")
    run(${emulator} with/app)
  endif()
  expect_status(with ${id} fixed)
endfunction()

# Writes the folder of the quirk <id> in ${work}/quirks: its quirk.cmake, and its probe.cu.
function(write_quirk id declaration probe)
  file(WRITE "${work}/quirks/${id}/quirk.cmake" "${declaration}\n")
  file(WRITE "${work}/quirks/${id}/probe.cu" "${probe}\n")
endfunction()

# Runs a command under `cuda-quirks build`. Its report is then that of the build ".".
function(repaired)
  # gersemi: ignore
  run("${launcher}" build --dir cuda-quirks -- ${ARGN})
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Sets <out> to the command that installs the project, as a Python package, in the folder "site".
function(pip_install_command out)
  set(
    ${out}
    "${python};-m;pip;install;--no-build-isolation;--no-index;--target;site;./src"
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to one of the other arguments. The generator is our own, so a seed means one case.
function(pick out)
  get_property(state GLOBAL PROPERTY state)
  math(EXPR state "(${state} * 1103515245 + 12345) % 2147483648")
  set_property(GLOBAL PROPERTY state ${state})
  math(EXPR index "${state} / 65536 % (${ARGC} - 1) + 1")
  set(${out} "${ARGV${index}}" PARENT_SCOPE)
endfunction()
