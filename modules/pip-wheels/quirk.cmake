cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE locate
  BLOCKING
  AFTER nvcc-link
  SUMMARY "a wheel of pip's toolkit is missing, or is of another release"
  REMEDY
    "The wheels do not pin each other. Install one release of nvidia-cuda-nvcc, nvidia-nvvm, \
nvidia-cuda-crt, nvidia-cuda-runtime and nvidia-cuda-cccl, as \
pip install 'cuda-toolkit[nvcc,nvvm,crt,cudart,cccl]==<release>.*' does."
  SIGNATURES
    "non-existent: includes non-existent path [^ ]*nvidia/cu[0-9]+/include/cccl"
    "nv/target: nvidia/cu[0-9]+/.*nv/target.?: No such file"
    "Unsupported: Unsupported .version 9[.][0-9]+. current version is .9"
  SELECT _quirk_pip_wheels_select
  PROPOSE _quirk_pip_wheels_propose
)
cuda_quirks_affects(compiler nvcc layout pip)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "nvidia/cu[0-9]+/[^\n]*(include|stub)[^\n]*error|__cudaLaunch"
)

# Sets <out> to what is wrong with the wheels, <out>_cure to the command that cures it, and
# <out>_weight to how bad it is: fatal, doubtful, or partial if only some projects fail.
function(_quirk_pip_wheels_inspect out case)
  cuda_quirks_fact(${case} compiler_path)
  get_filename_component(site "${compiler_path}" REALPATH)
  get_filename_component(site "${site}/../../../.." ABSOLUTE)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${site}")
  file(GLOB installed RELATIVE "${site}" "${literal}/nvidia_*.dist-info")
  string(REPLACE "_" "-" installed ";${installed}")
  set(${out} "" PARENT_SCOPE)
  if(NOT installed MATCHES ";nvidia-cuda-nvcc-([0-9]+\\.[0-9]+)")
    return()
  endif()
  set(release ${CMAKE_MATCH_1})
  set(problems "")
  set(pins "")
  set(weight partial)
  foreach(wheel IN ITEMS nvidia-nvvm nvidia-cuda-crt nvidia-cuda-runtime)
    if(NOT installed MATCHES ";${wheel}-([0-9]+\\.[0-9]+)")
      list(APPEND problems "${wheel} is missing")
      set(weight fatal)
    elseif(CMAKE_MATCH_1 STREQUAL release)
      continue()
    else()
      list(APPEND problems "${wheel} is ${CMAKE_MATCH_1}")
      if(wheel STREQUAL "nvidia-nvvm" AND CMAKE_MATCH_1 VERSION_GREATER release)
        set(weight fatal)
      elseif(weight STREQUAL "partial")
        set(weight doubtful)
      endif()
    endif()
    string(APPEND pins " '${wheel}==${release}.*'")
  endforeach()
  # Its versions are its own, so only the toolkit's package knows which belongs.
  if(NOT installed MATCHES ";nvidia-cuda-cccl-")
    list(APPEND problems "nvidia-cuda-cccl is missing")
    string(APPEND pins " 'cuda-toolkit[cccl]==${release}.*'")
  endif()
  if(NOT problems STREQUAL "")
    list(JOIN problems ", " problems)
    set(${out} "pip's nvcc is ${release}, and ${problems}" PARENT_SCOPE)
  endif()
  set(${out}_cure "Run: pip install${pins}" PARENT_SCOPE)
  set(${out}_weight ${weight} PARENT_SCOPE)
endfunction()

# A Find module compiles nothing, so for it a wrong wheel is only pointed out.
function(_quirk_pip_wheels_select case)
  cuda_quirks_fact(${case} package)
  _quirk_pip_wheels_inspect(problem ${case})
  if(problem STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED no INSPECTED SAYS "the wheels are of one release")
  elseif(problem_weight STREQUAL "partial")
    cuda_quirks_answer(
      ${case}
      AFFECTED noted
      SAYS "${problem}, which Thrust, cuda_fp16.h and CMake's CUDA:: targets need. ${problem_cure}"
    )
  elseif(NOT package STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED noted SAYS "${problem}. ${problem_cure}")
  elseif(problem_weight STREQUAL "fatal")
    cuda_quirks_answer(${case} INSPECTED)
  endif()
endfunction()

# Nothing in a build tree can stand for a wheel.
function(_quirk_pip_wheels_propose case)
  _quirk_pip_wheels_inspect(problem ${case})
  cuda_quirks_answer(${case} NO_FIX SAYS "${problem}. ${problem_cure}")
endfunction()
