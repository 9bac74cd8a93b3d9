# Brings a repaired toolkit of CudaQuirks 1.1 up to date. A build tree that was configured under it
# has the paths of its shims, and those run this file, in the folder .cuda-quirks, for a rule or a
# report:
#   cmake -DQUESTION=<rule or report> -DREQUEST=<folder> -P shim.cmake
cmake_minimum_required(VERSION 3.22...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../../CudaQuirks.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/build.cmake")

# Puts today's script in place of each shim of <state>, and writes the notes that it needs. Sets
# <out> to the shims.
function(_cuda_quirks_upgrade_folder out state)
  cmake_path(GET state PARENT_PATH folder)
  _cuda_quirks_glob(shims "${state}/shims" "*" RECURSE)
  list(FILTER shims EXCLUDE REGEX "(^|/)\\.real/")
  list(TRANSFORM shims PREPEND "${state}/shims/")
  list(PREPEND shims "${folder}/bin/nvcc")
  set(${out} "${shims}" PARENT_SCOPE)
  include("${state}/made.cmake")
  if(made_shim)
    return()
  endif()
  _cuda_quirks_settings(settings)
  _cuda_quirks_set(report_path "${folder}/report.json")
  _cuda_quirks_ready_program(ignored "${state}" "${made_cxx}")
  _cuda_quirks_bare_machine(machine ${settings} "${made_cxx}" "${made_headers}")
  _cuda_quirks_behind_shim(nvcc "${folder}/bin/nvcc")
  _cuda_quirks_located(main ${settings} ${machine} "${nvcc}" FALSE)
  _cuda_quirks_write_first_report(${settings} ${main_subject} "${main_verdicts}")
  foreach(shim IN LISTS shims)
    _cuda_quirks_behind_shim(compiler "${shim}")
    if(NOT compiler STREQUAL shim)
      _cuda_quirks_place_shim("${shim}" "${compiler}")
    endif()
  endforeach()
  file(STRINGS "${state}/notes" kept REGEX "^(link|variable) ")
  list(JOIN kept "\n" kept)
  _cuda_quirks_finish_folder(${settings}
    ${main}
    "${kept}\n"
    "${made_path}"
    "${made_settings}"
  )
endfunction()

# Answers the shim that asks with a rule that runs its successor.
function(_cuda_quirks_hand_over state request)
  _cuda_quirks_share_work("${state}" "${request}/scratch")
  _cuda_quirks_leave_shims(ignored -)
  _cuda_quirks_upgrade_folder(shims "${state}")
  file(READ "${request}/compiler" wanted)
  set(rule "")
  foreach(shim IN LISTS shims)
    _cuda_quirks_behind_shim(compiler "${shim}")
    if(compiler STREQUAL wanted AND NOT compiler STREQUAL shim AND rule STREQUAL "")
      _cuda_quirks_add_line(rule compiler "${shim}")
      _cuda_quirks_add_line(rule report upgraded)
    endif()
  endforeach()
  file(WRITE "${request}/rule" "${rule}")
endfunction()

if(QUESTION STREQUAL "rule")
  _cuda_quirks_hand_over("${CMAKE_BINARY_DIR}" "${CMAKE_BINARY_DIR}/${REQUEST}")
endif()
