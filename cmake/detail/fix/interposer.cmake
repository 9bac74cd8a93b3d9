# Makes the program of a REPAIR action: src/interposer.cpp with the quirk's own file. It stands
# for nvcc's host compiler. Its path changes with all that it does, so ccache can trust it.

# Sets <out> to the programs with which the nvcc of <toolchain> compiles and links for the host, or
# to nothing. Only nvcc knows what it makes of a folder, the environment, or no choice at all.
function(_cuda_quirks_host_programs out toolchain)
  _cuda_quirks_cuda_command(command ${toolchain})
  _cuda_quirks_get(options ${toolchain}:flags_CUDA)
  _cuda_quirks_options_with(options "${options}" host)
  _cuda_quirks_unpair(options "${options}")
  list(APPEND command ${options} --dryrun probe.cu)
  _cuda_quirks_get(programs "host_programs:${command}")
  if(programs STREQUAL "")
    _cuda_quirks_get(work_dir work_dir)
    _cuda_quirks_execute(run "${work_dir}" 60 "${command}")
    string(REGEX MATCH "#\\$ PATH=([^\n]*)" path "${run_output}")
    string(REPLACE ":" ";" path "${CMAKE_MATCH_1}:$ENV{PATH}")
    foreach(step IN ITEMS " -E " "--start-group")
      if(run_output MATCHES "#\\$ ((\"[^\"\n]*\")?[^ \"\n]*)[^\n]*${step}")
        string(REPLACE "\"" "" program "${CMAKE_MATCH_1}")
        if(NOT program MATCHES "/")
          _cuda_quirks_first_holder(folder "${path}" "${program}")
          set(program "${folder}/${program}")
        endif()
        list(APPEND programs "${program}")
      endif()
    endforeach()
    _cuda_quirks_set("host_programs:${command}" "${programs}")
  endif()
  set(${out} "" PARENT_SCOPE)
  if(programs MATCHES "^/[^;]*;/[^;]*$")
    set(${out} "${programs}" PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to the program for the file <name> of the quirk in <dir>, which <compiler> builds
# unless that is done. Sets <out>_problem if it cannot be built.
function(_cuda_quirks_interposer_program out dir name compiler)
  _cuda_quirks_glob(sources "${dir}" "*.hpp")
  list(APPEND sources "${name}")
  list(TRANSFORM sources PREPEND "${dir}/")
  _cuda_quirks_append(inputs "${sources}")
  _cuda_quirks_sources_digest(digest "${sources}")
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_get(root root)
  set(program "${work_dir}/program/interposer-${digest}")
  set(${out} "${program}" PARENT_SCOPE)
  set(${out}_problem "" PARENT_SCOPE)
  if(NOT EXISTS "${program}")
    # In a cross build, only this machine's own compiler will do.
    set(
      arguments
      -O1
      "-I${root}/src"
      -include
      "${dir}/${name}"
      "${root}/src/interposer.cpp"
    )
    _cuda_quirks_make_command(command "${program}" "${arguments}" "c++;${compiler}")
    _cuda_quirks_execute(run "${work_dir}" 300 "${command}")
    _cuda_quirks_log(interposer "${command}" "${run}" "${run_output}")
    if(NOT run STREQUAL "0")
      string(STRIP "${run_output}" error)
      set(${out}_problem "the program of its repair does not build: ${error}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Sets <out> to the action that the <values> of a REPAIR of the quirk in <dir> make for <toolchain>:
# its value is the interposer. Sets <out>_problem if there can be none.
function(_cuda_quirks_interpose out dir values toolchain)
  set(${out} "" PARENT_SCOPE)
  _cuda_quirks_fields(${toolchain} kind fixes)
  if(NOT kind STREQUAL "nvcc" OR NOT CMAKE_HOST_UNIX)
    set(${out}_problem "its repair needs nvcc on a POSIX system" PARENT_SCOPE)
    return()
  endif()
  _cuda_quirks_host_programs(programs ${toolchain})
  if(programs STREQUAL "")
    set(${out}_problem "nvcc does not say which host compiler it runs" PARENT_SCOPE)
    return()
  endif()
  list(POP_FRONT values name)
  list(GET programs 1 linker)
  _cuda_quirks_measured(facts ${toolchain})
  _cuda_quirks_get(tools ${facts}:tools)
  _cuda_quirks_interposer_program(program "${dir}" "${name}" "${linker}")
  set(${out}_problem "${program_problem}" PARENT_SCOPE)
  if(NOT program_problem STREQUAL "")
    return()
  endif()

  # The interposer of an earlier fix is this one's host compiler.
  _cuda_quirks_actions_of(earlier "${fixes}" REPAIR)
  string(REPLACE ";" "\n" rules "${programs};${values}\n")
  _cuda_quirks_unshield(rules "${rules}")
  _cuda_quirks_short_hash(hash "${program} ${rules} ${tools}")
  cmake_path(REPLACE_FILENAME program "${hash}" OUTPUT_VARIABLE folder)
  _cuda_quirks_write("${folder}/rules" "${rules}")
  if(NOT EXISTS "${folder}/interposer")
    file(CREATE_LINK "${program}" "${folder}/interposer" COPY_ON_ERROR)
  endif()
  _cuda_quirks_append(inputs "${programs};${folder}/interposer")
  _cuda_quirks_record(action keyword REPAIR values "${folder}/interposer" supersedes "${earlier}")
  set(${out} ${action} PARENT_SCOPE)
endfunction()
