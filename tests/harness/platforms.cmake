# The lanes for other platforms: Arm under qemu, and Windows under Wine.

# Cross-compiles every later configure for aarch64, with the toolkit <cuda>, such as arm-cuda-12.4.
# The host compiler is Debian's GCC 12, or that of a toolchain that follows. Sets ${emulator}.
macro(use_arm cuda)
  need_program(qemu qemu-aarch64)
  need_program(host aarch64-linux-gnu-g++-12)
  need(${cuda} ${ARGN})
  set(emulator "${qemu}" -L /usr/aarch64-linux-gnu)
  if("${ARGN}" MATCHES "glibc")
    set(emulator "${qemu}" -L "${tools}/${ARGN}")
  endif()
  if(NOT "${ARGN}" STREQUAL "")
    set(host "${tools}/${ARGN}/bin/g++")
  endif()
  set(nvcc "${tools}/${cuda}/bin/nvcc")
  file(
    WRITE "${work}/arm.cmake"
    "set(CMAKE_CROSSCOMPILING_EMULATOR \"${emulator}\" CACHE STRING \"\")"
  )
  set(arm -C "${work}/arm.cmake" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64)
  list(APPEND arm "-DCMAKE_CUDA_COMPILER=${nvcc}" "-DCMAKE_CXX_COMPILER=${host}")
  list(APPEND lane ${arm} "-DCMAKE_CUDA_HOST_COMPILER=${host}")
endmacro()

# Gives the case a Windows of its own, with CMake, Ninja and CUDA 13.0 in "C:\Program Files" and on
# PATH. Its folder is drive W:, and CudaQuirks is in "Q:\Cuda Quirks". There is no POSIX tool.
function(use_windows)
  need_program(wine wine)
  need(windows)
  set(prefix "${work}/.wine")
  file(GLOB settings "${tools}/windows/*.reg")
  file(COPY ${settings} "${tools}/windows/.update-timestamp" DESTINATION "${prefix}")
  file(MAKE_DIRECTORY "${prefix}/dosdevices" "${prefix}/q/Cuda Quirks")
  file(CREATE_LINK "${tools}/windows/drive_c" "${prefix}/drive_c" SYMBOLIC)
  file(CREATE_LINK ../drive_c "${prefix}/dosdevices/c:" SYMBOLIC)
  file(CREATE_LINK ../q "${prefix}/dosdevices/q:" SYMBOLIC)
  file(CREATE_LINK "${work}" "${prefix}/dosdevices/w:" SYMBOLIC)
  file(
    COPY "${root}/cmake" "${root}/modules" "${root}/patches" "${root}/src" "${root}/cuda-quirks.cmd"
    DESTINATION "${prefix}/q/Cuda Quirks"
  )
  set(ENV{WINEPREFIX} "${prefix}")
  set(ENV{WINEDEBUG} -all)
  set(ENV{WINEDLLOVERRIDES} "mscoree,mshtml=;winedbg.exe=d")
  set(programs "C:\\Program Files")
  set(ENV{WINEPATH} "Q:\\Cuda Quirks;${programs}\\CMake\\bin;${programs}\\CUDA\\bin")
  # Wine's services would hold the pipes of the first step. They end soon after the last one.
  set(
    quiet
    OUTPUT_FILE
    /dev/null
    ERROR_FILE
    /dev/null
    INPUT_FILE
    /dev/null
  )
  execute_process(COMMAND wineserver -p15 ${quiet})
  execute_process(
    COMMAND wine cmd /c exit ${quiet}
    WORKING_DIRECTORY "${work}"
  )
endfunction()

# Runs <line> as it would be typed at a Windows prompt. The rest is as for run.
function(at_prompt line)
  # gersemi: ignore
  file(WRITE "${work}/typed.cmd" "@echo off\r\n${line}\r\n")
  run(wine cmd /c "W:\\typed.cmd" ${ARGN})
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Puts a model of cl.exe on the PATH of use_windows, as in a developer prompt. It is clang in cl's
# mode, passing for the MSVC in MODEL_MSVC, such as 19.44. It has no library, so it can preprocess
# little; it refuses what is not one of cl's options, and lists all that it is given in cl.log.
function(use_model_cl)
  need_program(mingw x86_64-w64-mingw32-g++-posix)
  need_program(clang clang-14)
  set(home "${work}/Visual Studio/VC/Tools/MSVC/14/bin/Hostx64/x64")
  file(WRITE "${home}/include/cstddef" "")
  # nvcc knows MSVC by this file.
  file(WRITE "${work}/Visual Studio/VC/Auxiliary/Build/vcvarsall.bat" "")
  file(
    WRITE "${home}/script"
    [[
call=$(dirname "$0")/$1
# To this clang, a path that starts with /w or /D is an option.
here() { tr '\\' / | sed -E "s#([A-Z]):/#/.$WINEPREFIX/dosdevices/\\L\\1:/#g"; }
here <"$call" >"$call.words"
set --
while IFS= read -r word; do
  case $word in @*) here <"${word#@}" >"$call.more" && word=@$call.more ;; esac
  set -- "$@" "$word"
done <"$call.words"
echo cl "$@" "$(cat "$call.more")" "" >>"$log"
"$clang" --driver-mode=cl -Werror=unknown-argument -U__clang__ -U__clang_major__ \
  "-fms-compatibility-version=$MODEL_MSVC" "-I$(dirname "$0")/include" "$@" \
  >"$call.out" 2>"$call.err"
echo $? >"$call.status"
]]
  )
  file(READ "${home}/script" text)
  script("${home}/cl.sh" "clang='${clang}' log='${work}/cl.log'\n${text}")
  run("${mingw}" -static "${root}/tests/sources/model_cl.cpp" -o "${home}/cl.exe")
  set(ENV{WINEPATH} "$ENV{WINEPATH};W:\\Visual Studio\\VC\\Tools\\MSVC\\14\\bin\\Hostx64\\x64")
  set(ENV{VSCMD_VER} 17.0)
  set(ENV{MODEL_MSVC} 19.44)
endfunction()
