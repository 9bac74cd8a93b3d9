# What some build tools need beyond the environment of a repaired toolkit.

# Sets <out> to the words that take the place of the first <out>_taken of <command>. A cmake or a
# cache that it names by its path gets a shim too. Meson reads no variable for nvcc, and records its
# bare name, which a later plain ninja would find elsewhere; so a native file names <nvcc>.
function(_cuda_quirks_help_command out command nvcc)
  _cuda_quirks_get(state work_dir)
  string(REGEX MATCH "^[^;]+" words "${command};:")
  set(${out}_taken 1 PARENT_SCOPE)
  if(command MATCHES "^:([^;]*/)?meson;:setup(;|$)")
    string(REGEX REPLACE "(['\\\\])" "\\\\\\1" quoted "${nvcc}")
    _cuda_quirks_write("${state}/meson.ini" "[binaries]\ncuda = '${quoted}'\n")
    list(APPEND words :setup ":--native-file=${state}/meson.ini")
    set(${out}_taken 2 PARENT_SCOPE)
  elseif(words MATCHES "/(cmake|s?ccache)$")
    set(name ${CMAKE_MATCH_1})
    _cuda_quirks_take(real command)
    cmake_path(ABSOLUTE_PATH real)
    _cuda_quirks_short_hash(hash "${real}")
    _cuda_quirks_place_shim("${state}/shims/${hash}/${name}" "${real}")
    set(words ":${state}/shims/${hash}/${name}")
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# PyTorch compares the C++ compiler with nvcc's limits before it compiles anything, where no shim
# can help. If <toolchain> refuses its host compiler and the active Python has PyTorch, this sets
# <out> to the compiler for CXX, or says why CXX is left alone. <command> is empty for env.
function(_cuda_quirks_help_pytorch out settings toolchain command)
  set(${out} "" PARENT_SCOPE)
  _cuda_quirks_which(python python3)
  if(command MATCHES "^:(/[^;]*/)(python|pip)[.0-9]*(;|$)")
    _cuda_quirks_which(python "${CMAKE_MATCH_1}python3")
  elseif(NOT command MATCHES "^:([^;]*/)?(python|pip|uv|pytest)[.0-9]*(;|$)|^$")
    return()
  endif()
  _cuda_quirks_which(named "$ENV{CXX}")
  _cuda_quirks_with(toolchain ${toolchain} host "${named}")
  _cuda_quirks_get(state work_dir)
  set(test "import importlib.util as u\nraise SystemExit(u.find_spec('torch') is None)")
  _cuda_quirks_execute(absent "${state}" 60 "${python};-c;${test}")
  if(NOT absent STREQUAL "0")
    return()
  endif()
  _cuda_quirks_fact(refused ${toolchain} host_refused)
  if(NOT refused)
    return()
  endif()
  _cuda_quirks_command_subject(subject ${toolchain} "")
  _cuda_quirks_get(ids ids:host)
  _cuda_quirks_judge(verdicts ${settings} ${subject} "${ids}")
  _cuda_quirks_get(picked ${verdicts_toolchain}:host)
  _cuda_quirks_fill(
    text
    ${toolchain}
    "PyTorch may refuse @host@ for nvcc @cuda@ before it compiles"
  )
  if(picked STREQUAL named)
    _cuda_quirks_fill(limit ${toolchain} "@newest_gcc@")
    string(APPEND text ". Install GCC ${limit} or older, and name its g++ in CXX")
  elseif(named STREQUAL "" AND NOT command STREQUAL "")
    set(${out} "${picked}" PARENT_SCOPE)
    string(APPEND text ", so CXX is set to ${picked}")
  else()
    string(APPEND text ". If it does, set CXX=${picked}")
  endif()
  message(NOTICE "CudaQuirks: ${text}.")
endfunction()
