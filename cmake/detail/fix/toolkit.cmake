# Makes a toolkit, or a part of one, of links to one in any layout. The real one is only read.

# Makes <link> lead to <target>, and leaves it alone if it does.
function(_cuda_quirks_link link target)
  set(current "")
  if(IS_SYMLINK "${link}")
    file(READ_SYMLINK "${link}" current)
  endif()
  if(NOT current STREQUAL target)
    cmake_path(GET link PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    file(CREATE_LINK "${target}" "${link}" SYMBOLIC)
  endif()
endfunction()

# Removes the links in <folder>, and nothing else.
function(_cuda_quirks_remove_links folder)
  if(IS_SYMLINK "${folder}")
    return()
  endif()
  _cuda_quirks_glob(names "${folder}" "*")
  foreach(name IN LISTS names)
    if(IS_SYMLINK "${folder}/${name}")
      file(REMOVE "${folder}/${name}")
    endif()
  endforeach()
endfunction()

# Links into <folder> those entries of <source> that match <regex> and that it does not have yet.
function(_cuda_quirks_link_entries folder source regex)
  _cuda_quirks_glob(names "${source}" "*")
  # /usr/bin has a program called [, which would glue the list together.
  string(REGEX REPLACE "[^;]*[][][^;]*" "" names "${names}")
  list(FILTER names INCLUDE REGEX "${regex}")
  file(MAKE_DIRECTORY "${folder}")
  foreach(name IN LISTS names)
    if(NOT EXISTS "${folder}/${name}" AND NOT IS_SYMLINK "${folder}/${name}")
      file(CREATE_LINK "${source}/${name}" "${folder}/${name}" SYMBOLIC)
    endif()
  endforeach()
endfunction()

# Gives each of the toolkit's shared libraries in <folder> the name that a linker looks for.
function(_cuda_quirks_link_plain_names folder)
  _cuda_quirks_glob(names "${folder}" "lib*.so.*")
  list(FILTER names INCLUDE REGEX "^lib(cu|nv|npp|nccl).*\\.so\\.[.0-9]+$")
  foreach(name IN LISTS names)
    string(REGEX REPLACE "\\.so\\.[.0-9]+$" ".so" plain "${name}")
    if(NOT EXISTS "${folder}/${plain}")
      file(CREATE_LINK "${name}" "${folder}/${plain}" SYMBOLIC)
    endif()
  endforeach()
endfunction()

# Fills <folder> with all that <root> has but its programs, and with include/ and lib64/ that hold
# what lies in <headers> and <libraries> too. A folder that is whole in <root> is one link.
function(_cuda_quirks_link_toolkit folder root headers libraries)
  foreach(name IN ITEMS . include lib64)
    _cuda_quirks_remove_links("${folder}/${name}")
  endforeach()
  if(NOT EXISTS "${root}/include/cuda_runtime_api.h")
    _cuda_quirks_link_entries("${folder}/include" "${headers}" ".")
    _cuda_quirks_link_entries("${folder}/include" "${root}/include" ".")
  endif()
  if(NOT EXISTS "${root}/lib64/libcudart.so")
    foreach(source IN LISTS libraries ITEMS "${root}/lib64")
      _cuda_quirks_link_entries("${folder}/lib64" "${source}" "^(lib(cu|nv|npp|nccl)|stubs$)")
    endforeach()
    _cuda_quirks_link_entries("${folder}/lib64" "${root}/lib64" ".")
    _cuda_quirks_link_plain_names("${folder}/lib64")
  endif()
  _cuda_quirks_glob(names "${root}" "*")
  list(FILTER names EXCLUDE REGEX "^(\\.|bin$|report\\.json$)")
  foreach(name IN LISTS names)
    if(NOT EXISTS "${folder}/${name}")
      _cuda_quirks_link("${folder}/${name}" "${root}/${name}")
    endif()
  endforeach()
endfunction()

# Makes a folder of the links that the LINK_LIBRARY or LINK_STUB <actions> of the quirk <id> name,
# and sets <out> to the action that uses it. Stubs get options that no RPATH is made from.
function(_cuda_quirks_library_folder out id actions)
  _cuda_quirks_claim_folder(folder ${id} "${actions}")
  set(names "")
  foreach(action IN LISTS actions)
    _cuda_quirks_fields(${action} keyword values)
    list(POP_FRONT values name)
    _cuda_quirks_unshield(path "${values}")
    _cuda_quirks_link("${folder}/${name}" "${path}")
    list(APPEND names "${name}")
  endforeach()
  _cuda_quirks_keep_only("${folder}" "${names}")
  _cuda_quirks_record(action keyword LINK_LIBRARY values "${folder}")
  if(keyword STREQUAL "LINK_STUB")
    _cuda_quirks_record(
      action
      keyword LINK_OPTIONS values "LINKER:-L${folder};LINKER:-rpath-link=${folder}" origin LINK_STUB
    )
  endif()
  set(${out} ${action} PARENT_SCOPE)
endfunction()

# Makes a script that runs the nvcc of <toolchain> with the CUDA tools of <tools> first on its PATH,
# and sets <out> to the action that uses it. Where nvcc does not name its toolkit, CMake takes the
# script's surroundings for that, so they are links to those of nvcc.
function(_cuda_quirks_nvcc_with_tools out id toolchain tools)
  _cuda_quirks_get(nvcc ${toolchain}:compiler)
  _cuda_quirks_unshield(tools "${tools}")
  _cuda_quirks_claim_folder(folder ${id} "${nvcc} ${tools}")
  _cuda_quirks_remove_links("${folder}")
  _cuda_quirks_remove_links("${folder}/bin")
  _cuda_quirks_shell_join(path "${folder}/bin")
  _cuda_quirks_shell_join(command "${nvcc}")
  set(text "#!/bin/sh\nPATH=${path}:$PATH exec ${command} \"$@\"\n")
  _cuda_quirks_write_script("${folder}/bin/nvcc" "${text}")
  set(names "^(bin2c|cicc|cudafe\\+\\+|cuobjdump|fatbinary|nv(disasm|link|prune)|ptxas)$")
  _cuda_quirks_link_entries("${folder}/bin" "${tools}" "${names}")
  get_filename_component(root "${nvcc}/../.." ABSOLUTE)
  _cuda_quirks_link_entries("${folder}" "${root}" "^(include|lib|lib64|nvvm|targets)$")
  _cuda_quirks_record(action keyword COMPILER values "${folder}/bin/nvcc" origin TOOLS)
  set(${out} ${action} PARENT_SCOPE)
endfunction()

# Sets <out> to the action that has nvcc run its cicc behind the <script> of the quirk <id>. The
# copy is called cicc, by which sccache knows the step, and its folder changes with its text.
function(_cuda_quirks_around_cicc out id script)
  file(READ "${script}" text)
  _cuda_quirks_short_hash(hash "${text}")
  _cuda_quirks_get(work_dir work_dir)
  set(path "${work_dir}/${id}-${hash}/cicc")
  _cuda_quirks_write_script("${path}" "${text}")
  # nvcc pastes the value into a shell line.
  if(path MATCHES "[^-A-Za-z0-9_./+]")
    _cuda_quirks_shell_word(path "${path}")
  endif()
  _cuda_quirks_record(action keyword OPTIONS values "--cicc-prefix=${path}" origin AROUND_CICC)
  set(${out} ${action} PARENT_SCOPE)
endfunction()
