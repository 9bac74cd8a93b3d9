cuda_quirks_define(
  API 1
  KIND automatic
  STAGE host
  BLOCKING
  SUMMARY "nvcc refuses its host compiler as too new"
  REMEDY
    "Install an accepted compiler, and name it with -DCUDA_QUIRKS_HOST_COMPILER=<path> if it is \
not \
on PATH or another is chosen; unlike -DCMAKE_CUDA_HOST_COMPILER, that beats what the project sets. \
Or use a newer toolkit. -DCUDA_QUIRKS_ENABLE=force-host-compiler tries the unsupported pair."
  SIGNATURES "unsupported: unsupported (GNU|clang) version!"
  GATE _quirk_host_compiler_gate
  PROPOSE _quirk_host_compiler_propose
)
cuda_quirks_affects(compiler nvcc host_refused 1..)
cuda_quirks_reproducer(probe.cu FAILS_WITH "unsupported (GNU|clang) version" STEP preprocess)

# With -allow-unsupported-compiler from the user, any failure to compile is this defect.
function(_quirk_host_compiler_gate case)
  cuda_quirks_fact(${case} host_refused flags nvcc_environment probing)
  if(host_refused AND "${flags} ${nvcc_environment}" MATCHES "allow-unsupported-compiler")
    set(outcome pass)
    if(probing)
      cuda_quirks_try(outcome ${case} STEP compile)
    endif()
    cuda_quirks_answer(${case} INSPECTED)
    if(outcome MATCHES "^(pass|later)$")
      cuda_quirks_answer(${case} AFFECTED no SAYS "the flags allow this unsupported pair")
    endif()
  endif()
endfunction()

# Sets <out> to the installed compilers that the toolkit accepts, the preferred one first: the
# family of the refused compiler, then the newest, then the order of PATH.
function(_quirk_host_compiler_candidates out case)
  cuda_quirks_fact(${case} gcc clang newest_gcc newest_clang)
  cuda_quirks_ask(paths ${case} COMPILERS)
  set(ranked "")
  set(order 9999)
  foreach(path family version IN ZIP_LISTS paths paths_families paths_versions)
    string(REGEX MATCH "^[0-9]+" major "${version}")
    math(EXPR order "${order} - 1")
    if(major LESS_EQUAL "${newest_${family}}")
      string(COMPARE NOTEQUAL "${${family}}" "" same_family)
      list(APPEND ranked "${same_family} ${version} ${order} ${path}")
    endif()
  endforeach()
  list(SORT ranked COMPARE NATURAL ORDER DESCENDING)
  list(TRANSFORM ranked REPLACE "^[01] [.0-9]+ [0-9]+ (.*)$" "\\1")
  set(${out} "${ranked}" PARENT_SCOPE)
endfunction()

# Proposes each accepted compiler, unless the user chose this one.
function(_quirk_host_compiler_propose case)
  cuda_quirks_fact(${case} cuda host_choice picked_host subject probing)
  if(host_choice STREQUAL "NVCC_CCBIN" AND cuda VERSION_LESS 12.6)
    # This nvcc does not read that variable, which names the compiler to try first.
    set(host_choice "")
  elseif(subject MATCHES "^(target|findcuda)$")
    set(host_choice "the flags of @members@, or before cuda_quirks_prepare()")
  endif()
  set(found "nvcc @cuda@ refuses @host@")
  set(
    accepted
    "It accepts GCC up to @newest_gcc@ (package g++-@newest_gcc@) and clang up to @newest_clang@"
  )
  if(NOT host_choice STREQUAL "")
    cuda_quirks_answer(
      ${case}
      NO_FIX
      SAYS "${found}, which was chosen by ${host_choice}. ${accepted}"
    )
    return()
  endif()
  set(outcome none)
  if(EXISTS "${picked_host}")
    set(outcome pass)
    if(probing)
      cuda_quirks_try(outcome ${case} HOST_COMPILER "${picked_host}")
    endif()
  endif()
  set(candidates "${picked_host}")
  if(NOT outcome STREQUAL "pass")
    _quirk_host_compiler_candidates(candidates ${case})
  endif()
  foreach(path IN LISTS candidates)
    cuda_quirks_answer(
      ${case}
      HOST_COMPILER "${path}"
      PROOF proof.cu
      SAYS "${found}, so it uses @new_host@ (${path})"
    )
  endforeach()
  cuda_quirks_answer(
    ${case}
    NO_FIX
    SAYS "${found}, and no installed compiler works with it. ${accepted}"
  )
endfunction()
