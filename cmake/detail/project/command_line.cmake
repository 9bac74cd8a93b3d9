# Makes a group of one command line. There is no project to read, so the compiler is asked about
# every source.
_cuda_quirks_use(toolchain/target)

# Sets <out> to a toolchain for a command of <language> that runs <compiler> with <options>. The
# record <machine> has the C++ compiler and the toolkit that the command does not name itself.
function(_cuda_quirks_command_toolchain out machine language compiler options)
  set(named "${options}")
  list(FILTER named INCLUDE REGEX "^(-ccbin|--compiler-bindir)[ =]")
  list(REMOVE_ITEM options ${named} "")
  _cuda_quirks_options_that_matter(flags "${options}" "")
  if(NOT language STREQUAL "CUDA")
    _cuda_quirks_record(changes language ${language} cxx "${compiler}" flags_CXX "${flags}")
    _cuda_quirks_merge(toolchain ${machine} ${changes})
    _cuda_quirks_aim(toolchain ${toolchain} "${compiler}")
    set(${out} ${toolchain} PARENT_SCOPE)
    return()
  endif()
  set(host "")
  if(NOT named STREQUAL "")
    list(GET named -1 host)
    string(REGEX REPLACE "^[-a-z]+[ =](.*)$" "\\1" host "${host}")
  endif()
  _cuda_quirks_record(
    changes
    language CUDA compiler "${compiler}" kind nvcc host "${host}" flags_CUDA "${flags}"
  )
  _cuda_quirks_merge(toolchain ${machine} ${changes})
  _cuda_quirks_aim(toolchain ${toolchain} "${host}")
  # Build tools pass on whatever compiler they have, so -ccbin alone is no choice of the user's.
  set(default "${host}")
  if(host STREQUAL "$ENV{CUDAHOSTCXX}")
    set(default "")
  endif()
  _cuda_quirks_as_chosen(toolchain ${toolchain} CMAKE_CUDA_HOST_COMPILER "${default}")
  set(${out} ${toolchain} PARENT_SCOPE)
endfunction()

# Sets <out> to the files of the shared libraries that the link <items> name, in the folders that
# they name. A toolkit's own stay names, which its quirks read better.
function(_cuda_quirks_libraries_named out items)
  _cuda_quirks_lettered(folders "${items}" -L)
  _cuda_quirks_lettered(names "${items}" -l)
  list(FILTER names EXCLUDE REGEX "^(cuda|cudart|nvrtc|nvidia-ml)$")
  set(files "")
  foreach(name IN LISTS names)
    _cuda_quirks_first_holder(folder "${folders}" "lib${name}.so")
    if(NOT folder STREQUAL "")
      list(APPEND files "${folder}/lib${name}.so")
    endif()
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

# Sets <out> to the group of a command with <toolchain>, <options> and <sources>, which may be none.
function(_cuda_quirks_command_group out toolchain options sources)
  _cuda_quirks_fields(${toolchain} language)
  _cuda_quirks_dialect_in(dialect "${options}")
  if(dialect STREQUAL "")
    # A host compiler is not measured. If its default is newer, no source of it fails so.
    _cuda_quirks_fact(cplusplus ${toolchain} cplusplus)
    string(REGEX MATCH "^...." dialect "${cplusplus}2014")
  endif()
  set(links "${options}")
  set(library "^(-l|/.*\\.(a|so[.0-9]*)$)")
  list(TRANSFORM links REPLACE "^(-l|--library[ =]) ?(.*)$" "-l\\2")
  list(TRANSFORM links REPLACE "^--?cudart[ =]shared$" -lcudart)
  list(FILTER links INCLUDE REGEX "${library}|^-L")
  list(FILTER options EXCLUDE REGEX "${library}|^[^-]")
  _cuda_quirks_libraries_named(files "${links}")
  list(APPEND links ${files})
  _cuda_quirks_record(shape options "${options}" dialect ${dialect} languages ${language})
  _cuda_quirks_record(view shape ${shape})
  list(TRANSFORM sources REPLACE "^.*/" "" OUTPUT_VARIABLE name)
  list(JOIN name " with " name)
  if(name STREQUAL "")
    set(name "this build")
  endif()
  _cuda_quirks_record(member name "${name}" view ${view} sources "${sources}" built TRUE)
  _cuda_quirks_record(
    survey
    member ${member} options "${options}" links "${links}" toolchain ${toolchain}
  )
  _cuda_quirks_record(
    group
    kind command language ${language} toolchain ${toolchain} members ${member} wants *
    reader _cuda_quirks_answer_for_command survey ${survey}
  )
  set(${out} ${group} PARENT_SCOPE)
endfunction()

# The reader of such a group: sets <out> to the answer to <question>, as questions.cmake would.
function(_cuda_quirks_answer_for_command out survey question first second)
  _cuda_quirks_fields(${survey} member options links)
  _cuda_quirks_get(sources ${member}:sources)
  set(answer "")
  if(question MATCHES "^(suspects|any_suspects|containing)$" AND NOT first STREQUAL "")
    _cuda_quirks_record(answer members ${member} sources "${sources}" certain FALSE unread FALSE)
  elseif(question MATCHES "^(text|samples|clued)$")
    # Asking the compiler would cost every healthy source a part of its compile.
    _cuda_quirks_get(toolchain ${survey}:toolchain)
    _cuda_quirks_fact(implicit ${toolchain} default_path)
    _cuda_quirks_folders_in(folders "${options}")
    _cuda_quirks_record(graph folders "${folders}" implicit "${implicit}")
    _cuda_quirks_record(scanned graphs ${graph})
    _cuda_quirks_answer(answer ${scanned} ${question} "${first}" "${second}")
  elseif(question STREQUAL "holders")
    _cuda_quirks_folders_in(answer "${options}")
  elseif(question STREQUAL "sources")
    set(answer "${sources}")
  elseif(question STREQUAL "linked")
    set(answer "${links}")
    list(FILTER answer INCLUDE REGEX "${first}")
  elseif(question STREQUAL "links")
    list(FILTER links INCLUDE REGEX "${second}")
    _cuda_quirks_lettered(folders "${options}" -L)
    set(device FALSE)
    if(options MATCHES "(^|;)(-dlink|--device-link|(-rdc|--relocatable-device-code)[ =]true)(;|$)")
      set(device TRUE)
    endif()
    _cuda_quirks_record(trait links "${links}" device_link ${device} link_folders "${folders}")
    _cuda_quirks_record(answer members ${member} trait ${trait})
  endif()
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()
