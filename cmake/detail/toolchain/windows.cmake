# What can be learnt of nvcc.exe, which does next to nothing without Visual Studio's cl.exe.

# Sets <out> to the folders that cl searches when nvcc is run as <command>, by its verbose <log>.
function(_cuda_quirks_cl_search_path out command log)
  _cuda_quirks_pair(options "${command}")
  _cuda_quirks_folders_in(folders "${options}")
  if(log MATCHES "#\\$ INCLUDES=([^\n]*)")
    string(REPLACE "\\" "/" line "${CMAKE_MATCH_1}")
    string(REGEX MATCHALL "\"-I[^\"]+" own "${line}")
    list(TRANSFORM own REPLACE "^\"-I(.*)$" "\\1")
    list(APPEND folders ${own})
  endif()
  # nvcc repeats the variable if it had to set it.
  set(system "$ENV{INCLUDE}")
  if(log MATCHES ".*#\\$ INCLUDE=([^\n]*)")
    set(system "${CMAKE_MATCH_1}")
  endif()
  string(REPLACE "\\" "/" system "${system}")
  set(found "")
  foreach(folder IN ITEMS ${folders} ${system})
    get_filename_component(folder "${folder}" ABSOLUTE)
    list(APPEND found "${folder}")
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets <out> to the version of the nvcc that <command> starts, which has found no cl.exe.
function(_cuda_quirks_version_without_cl out command)
  list(GET command 0 compiler)
  _cuda_quirks_execute(run "${CMAKE_BINARY_DIR}" 60 "${compiler};--version")
  string(REGEX MATCH ", V([.0-9]+)" line "${run_output}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
