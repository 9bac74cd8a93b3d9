# Makes the folder of a repaired toolkit. All that is ours, but for bin/ and the report, is in its
# subfolder .cuda-quirks, the state. The file "ready" there is written last.
#
# Beside the words of launcher/notes.cmake, its notes have:
#   shim                       Each command of nvcc is judged before it runs
#   link <ours> <theirs>       In a command, name what this link leads to
#   path <folder>...           The folders of PATH that are ours
#   variable <name> <ours> <theirs>, option <name> <value>   What the environment had
#   say <id> <text>, later <text>   What every build is told; and one that has changed a command

# Claims <folder>, or refuses it. <roots> are the real toolkits, which are never written to.
function(_cuda_quirks_claim_toolkit_folder folder roots)
  set(remedy "Name a new or empty folder with --dir.")
  set(existing "${folder}")
  while(NOT EXISTS "${existing}")
    cmake_path(GET existing PARENT_PATH existing)
  endwhile()
  file(REAL_PATH "${existing}" existing)
  foreach(root IN LISTS roots)
    file(REAL_PATH "${root}" root)
    cmake_path(IS_PREFIX root "${existing}" inside)
    if(inside AND (EXISTS "${root}/nvvm" OR EXISTS "${root}/bin/nvcc.profile"))
      _cuda_quirks_refuse("${folder} lies in the toolkit ${root}, which is left alone. ${remedy}")
      return()
    endif()
  endforeach()
  _cuda_quirks_glob(names "${folder}" "*")
  if(folder MATCHES "[:;\n]")
    _cuda_quirks_refuse("${folder} has a : or ; or a line end, which PATH cannot hold. ${remedy}")
  elseif(NOT names STREQUAL "" AND NOT IS_DIRECTORY "${folder}/.cuda-quirks")
    _cuda_quirks_refuse("${folder} holds files that are not a repaired toolkit. ${remedy}")
  else()
    set(state "${folder}/.cuda-quirks")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E make_directory "${state}" ERROR_QUIET)
    execute_process(
      COMMAND "${CMAKE_COMMAND}" -E touch "${state}/used"
      RESULT_VARIABLE failed
      ERROR_QUIET
    )
    if(failed)
      _cuda_quirks_refuse("${folder} is not a folder that can be written to. ${remedy}")
    endif()
  endif()
endfunction()

# Sets <out> to the shim's program in <state>, and <out>_cxx to the first C++ compiler on PATH.
# Refuses if none can build it.
function(_cuda_quirks_build_shim out state)
  _cuda_quirks_path_folders(folders)
  set(candidates "")
  foreach(name IN ITEMS c++ g++ clang++)
    list(TRANSFORM folders APPEND "/${name}" OUTPUT_VARIABLE more)
    list(APPEND candidates ${more})
  endforeach()
  _cuda_quirks_which(named "$ENV{CXX}")
  set(compilers "")
  foreach(compiler IN LISTS candidates named)
    if(EXISTS "${compiler}")
      list(APPEND compilers "${compiler}")
    endif()
  endforeach()
  _cuda_quirks_program_command(command "${state}" "${compilers}")
  _cuda_quirks_execute(run "${state}" 300 "${command}")
  if(NOT run STREQUAL "0")
    string(STRIP "${run_output}" error)
    _cuda_quirks_refuse(
      "this needs a host compiler for C++11, and ${error}. Install g++, or set CXX."
    )
  endif()
  string(REGEX MATCH "^[^;]+" cxx "${compilers};c++")
  set(${out} "${command_program}" PARENT_SCOPE)
  set(${out}_cxx "${cxx}" PARENT_SCOPE)
endfunction()

# Puts a copy of <program> at <path>, standing for <compiler>. ccache knows a compiler by its time
# and size, or by its content, so the <trailer> makes both differ whenever the rules may.
function(_cuda_quirks_place_shim path program compiler trailer)
  _cuda_quirks_get(state work_dir)
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  _cuda_quirks_link("${folder}/.real/.state" "${state}")
  _cuda_quirks_link("${folder}/.real/${name}" "${compiler}")
  string(REGEX MATCH "^nvcc|^clang|host$" kind "${name} host")
  set(line "")
  _cuda_quirks_add_line(line compiler "${compiler}" ${kind})
  _cuda_quirks_append_text(compiler_lines "${line}")
  file(COPY_FILE "${program}" "${state}/staged")
  file(APPEND "${state}/staged" "${trailer}")
  file(RENAME "${state}/staged" "${path}")
endfunction()

# Sets <out> to the toolchain of <nvcc>, once the quirks of the stage "locate" have had their turn,
# and <out>_notes to the shim's lines on what they did. The build would not find one that is
# <sought>.
function(_cuda_quirks_located out settings machine nvcc sought)
  _cuda_quirks_command_toolchain(toolchain ${machine} CUDA "${nvcc}" "")
  if(sought)
    _cuda_quirks_record(changes compiler nvcc picked_compiler "${nvcc}")
    _cuda_quirks_merge(toolchain ${toolchain} ${changes})
  endif()
  _cuda_quirks_command_subject(subject ${toolchain} "")
  _cuda_quirks_get(ids ids:locate)
  _cuda_quirks_judge(verdicts ${settings} ${subject} "${ids}")
  set(toolchain ${verdicts_toolchain})
  _cuda_quirks_get(compiler ${toolchain}:compiler)
  if(compiler STREQUAL "nvcc")
    _cuda_quirks_with(toolchain ${toolchain} compiler "${nvcc}")
  endif()
  list(TRANSFORM verdicts APPEND :status OUTPUT_VARIABLE keys)
  set(fixed "")
  foreach(verdict key IN ZIP_LISTS verdicts keys)
    _cuda_quirks_get(status ${key})
    if(status STREQUAL "fixed")
      list(APPEND fixed ${verdict})
    endif()
  endforeach()
  _cuda_quirks_saying_lines(notes ${settings} "${fixed}")
  string(HEX @members@ mark)
  string(HEX "this build" name)
  string(REPLACE ${mark} ${name} notes "${notes}")
  set(${out} ${toolchain} PARENT_SCOPE)
  set(${out}_notes "${notes}" PARENT_SCOPE)
  set(${out}_verdicts "${fixed}" PARENT_SCOPE)
  set(${out}_subject ${verdicts_subject} PARENT_SCOPE)
endfunction()

# Makes in <folder> the toolkit for <nvcc>, whose <toolchain> is what the shim runs. Sets <out> to
# the shim's lines on its links, and <out>_root to the real toolkit.
function(_cuda_quirks_make_toolkit out folder nvcc toolchain program trailer)
  _cuda_quirks_get(compiler ${toolchain}:compiler)
  _cuda_quirks_fact(headers ${toolchain} own_dir)
  get_filename_component(root "${nvcc}/../.." ABSOLUTE)
  if(NOT EXISTS "${root}/include" AND NOT EXISTS "${root}/nvvm")
    get_filename_component(root "${headers}/.." ABSOLUTE)
  endif()
  file(GLOB libraries /usr/lib/*-linux-gnu)
  if(NOT headers STREQUAL "/usr/include")
    get_filename_component(parent "${headers}/.." ABSOLUTE)
    set(libraries "${parent}/lib64" "${parent}/lib")
  endif()
  _cuda_quirks_link_toolkit(whole "${folder}" "${root}" "${headers}" "${libraries}")
  _cuda_quirks_remove_links("${folder}/bin")
  _cuda_quirks_place_shim("${folder}/bin/nvcc" "${program}" "${compiler}" "${trailer}")
  _cuda_quirks_link("${folder}/bin/.real/.root" "${root}")
  # The folder goes on PATH, so it gets the toolkit's own programs and none that lie beside them.
  set(
    tools
    "^(cuda|cuobj|cu\\+\\+|nv(disasm|link|prof|prune)|ptxas|fatbinary|bin2c|compute-san|crt$)"
  )
  _cuda_quirks_link_entries("${folder}/bin" "${root}/bin" "${tools}")
  set(notes "")
  foreach(name IN LISTS whole)
    _cuda_quirks_add_line(notes link "${folder}/${name}" "${root}/${name}")
  endforeach()
  set(${out} "${notes}" PARENT_SCOPE)
  set(${out}_root "${root}" PARENT_SCOPE)
endfunction()

# Makes the shims of the host compilers: those <on_path>, and those that CC and CXX name in full.
# Sets <out> to the shim's lines on them, and <out>_settings to a variable, its value, and so on.
function(_cuda_quirks_place_host_shims out on_path program trailer)
  _cuda_quirks_get(state work_dir)
  set(notes "")
  set(settings "")
  foreach(compiler IN LISTS on_path)
    cmake_path(GET compiler FILENAME name)
    _cuda_quirks_place_shim("${state}/shims/path/${name}" "${program}" "${compiler}" "${trailer}")
    _cuda_quirks_add_line(notes link "${state}/shims/path/${name}" "${compiler}")
  endforeach()
  foreach(variable IN ITEMS CC CXX)
    set(compiler "$ENV{${variable}}")
    if(IS_ABSOLUTE "${compiler}" AND EXISTS "${compiler}" AND NOT compiler MATCHES "nvcc[^/]*$")
      cmake_path(GET compiler PARENT_PATH home)
      cmake_path(GET compiler FILENAME name)
      set(shim "${state}/shims/${variable}/${name}")
      _cuda_quirks_place_shim("${shim}" "${program}" "${compiler}" "${trailer}")
      # Build tools look for a compiler's companions beside it.
      set(tools "(^|-)(ar|ranlib|nm|ld|lld|strip|objcopy|objdump|readelf|scan-deps)(-[.0-9]+)?$")
      _cuda_quirks_link_entries("${state}/shims/${variable}" "${home}" "${tools}")
      _cuda_quirks_add_line(notes link "${shim}" "${compiler}")
      list(APPEND settings ${variable} "${shim}")
    endif()
  endforeach()
  set(${out} "${notes}" PARENT_SCOPE)
  set(${out}_settings "${settings}" PARENT_SCOPE)
endfunction()

# Sets <out> to the lines of the notes that follow from <settings> and the main <toolchain>, and
# <out>_script to the start of made.cmake.
function(_cuda_quirks_describe_maker out settings toolchain)
  _cuda_quirks_get(state work_dir)
  _cuda_quirks_common_notes(notes ${settings} ${toolchain} "${state}" "${state}")
  _cuda_quirks_machine_script(script ${settings} ${toolchain})
  _cuda_quirks_option_names(options)
  foreach(name IN LISTS options)
    _cuda_quirks_add_line(notes option CUDA_QUIRKS_${name} "$ENV{CUDA_QUIRKS_${name}}")
  endforeach()
  # A host compiler is judged before it links a library of the toolkit, and if there is an opt-in.
  _cuda_quirks_add_line(notes before "* -lcu*" "*/libcu*" "* -lnv*")
  _cuda_quirks_get(enabled ${settings}:ENABLE)
  if(NOT enabled STREQUAL "")
    _cuda_quirks_add_line(notes before *)
  endif()
  _cuda_quirks_enable_repairs("${state}" ${settings})
  _cuda_quirks_get(compilers compiler_lines)
  set(${out} "${notes}${compilers}shim\n" PARENT_SCOPE)
  set(${out}_script "${script}set(made_shim TRUE)\n" PARENT_SCOPE)
endfunction()

# Writes the first report of <folder>, with <verdicts> on <subject>. The other quirks get what the
# facts of its toolchain alone tell.
function(_cuda_quirks_write_first_report folder settings subject verdicts)
  _cuda_quirks_get(toolchain ${subject}:toolchain)
  _cuda_quirks_get(ids ids)
  _cuda_quirks_collect(settled "${verdicts}" quirk)
  list(REMOVE_ITEM ids ${settled} "")
  foreach(id IN LISTS ids)
    _cuda_quirks_screen(verdict ${settings} ${toolchain} ${id})
    if(verdict MATCHES "suspect|untested")
      _cuda_quirks_unused_verdict(verdict ${id} ${verdict})
    endif()
    list(APPEND verdicts ${verdict})
  endforeach()
  _cuda_quirks_enter(ignored "${verdicts}" ${subject})
  _cuda_quirks_set(main_toolchain ${toolchain})
  _cuda_quirks_report_text(text)
  _cuda_quirks_write("${folder}/.cuda-quirks/base-report" "${text}")
  _cuda_quirks_write("${folder}/report.json" "${text}")
endfunction()

# Sets <out> to a trailer for the shims of <state> with <fingerprint>, longer than the last one.
function(_cuda_quirks_next_trailer out state fingerprint)
  file(APPEND "${state}/generations" ".")
  file(READ "${state}/generations" dots)
  set(${out} "${fingerprint}${dots}" PARENT_SCOPE)
endfunction()

# Writes the <notes> of <folder> for <settings> and the main <toolchain>, and made.cmake. That also
# has the folders <path> for PATH, and the <variables> to set.
function(_cuda_quirks_finish_folder folder settings toolchain notes path variables)
  set(state "${folder}/.cuda-quirks")
  _cuda_quirks_describe_maker(common ${settings} ${toolchain})
  _cuda_quirks_line(line path "${path}")
  set(
    later
    "the report is ${folder}/report.json. A later make or ninja that calls nvcc by its bare name \
needs the same fixes: run it under cuda-quirks build too, or after eval \"$(cuda-quirks env)\"."
  )
  _cuda_quirks_add_line(notes later "${later}")
  _cuda_quirks_write("${state}/notes" "${common}${notes}${line}")
  _cuda_quirks_cmake_string(path "${path}")
  _cuda_quirks_cmake_string(variables "${variables}")
  string(APPEND common_script "set(made_path ${path})\nset(made_settings ${variables})\n")
  _cuda_quirks_write("${state}/made.cmake" "${common_script}")
endfunction()

# Makes <folder> for the record <ways> to nvcc and the host compilers <on_path>.
function(_cuda_quirks_make_folder folder settings ways on_path fingerprint)
  set(state "${folder}/.cuda-quirks")
  file(REMOVE "${state}/ready" "${state}/probes.log")
  _cuda_quirks_build_shim(program "${state}")
  _cuda_quirks_get(refused exit_status)
  if(refused)
    return()
  endif()
  foreach(
    name
    IN
    ITEMS rules requests shims session silent commands agreeing
  )
    file(REMOVE_RECURSE "${state}/${name}")
  endforeach()
  _cuda_quirks_set(shim TRUE)
  file(MAKE_DIRECTORY "${state}/rules" "${state}/requests" "${state}/session")
  _cuda_quirks_next_trailer(trailer "${state}" ${fingerprint})
  _cuda_quirks_bare_machine(machine ${settings} "${program_cxx}" "")
  _cuda_quirks_place_shim("${state}/shims/supervise" "${program}" "${program}" "")
  _cuda_quirks_place_host_shims(notes "${on_path}" "${program}" "${trailer}")
  set(variables "${notes_settings}")
  set(made "")
  foreach(
    way
    IN
    ITEMS main CUDA_HOME CUDA_PATH CUDACXX PATH
  )
    _cuda_quirks_get(nvcc ${ways}:${way})
    string(MD5 key "${nvcc}")
    if(nvcc STREQUAL "")
      continue()
    elseif(NOT key IN_LIST made)
      list(APPEND made ${key})
      set(place_${key} "${state}/shims/${way}")
      _cuda_quirks_get(sought ${ways}:sought)
      _cuda_quirks_located(toolchain ${settings} ${machine} "${nvcc}" ${sought})
      if(way STREQUAL "main")
        set(place_${key} "${folder}")
        set(main ${toolchain})
        _cuda_quirks_with(subject ${toolchain_subject} toolchain ${toolchain})
        _cuda_quirks_write_first_report("${folder}" ${settings} ${subject} "${toolchain_verdicts}")
      endif()
      _cuda_quirks_make_toolkit(
        more
        "${place_${key}}"
        "${nvcc}"
        ${toolchain}
        "${program}"
        "${trailer}"
      )
      set(root_${key} "${more_root}")
      string(APPEND notes "${more}${toolchain_notes}")
    endif()
    if(way STREQUAL "PATH")
      set(path "${place_${key}}/bin" "${state}/shims/path")
    elseif(way STREQUAL "CUDACXX")
      list(APPEND variables ${way} "${place_${key}}/bin/nvcc")
      _cuda_quirks_add_line(notes variable ${way} "${place_${key}}/bin/nvcc" "${nvcc}")
    elseif(NOT way STREQUAL "main")
      list(APPEND variables ${way} "${place_${key}}")
      _cuda_quirks_add_line(notes variable ${way} "${place_${key}}" "${root_${key}}")
    endif()
  endforeach()
  _cuda_quirks_finish_folder("${folder}" ${settings} ${main} "${notes}" "${path}" "${variables}")
  _cuda_quirks_write("${state}/ready" ${fingerprint})
endfunction()
