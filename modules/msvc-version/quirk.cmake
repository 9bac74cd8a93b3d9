cuda_quirks_define(
  API 1
  KIND diagnosis
  STAGE host
  BLOCKING
  SUMMARY "this toolkit and this version of MSVC do not accept each other"
  REMEDY
    "Use a newer toolkit, or add an accepted MSVC toolset in the Visual Studio Installer and \
choose it: -T version=14.39 for Visual Studio's generator, or vcvars64.bat -vcvars_ver=14.39 for \
others (14.29 for MSVC up to 1929). -allow-unsupported-compiler in the CUDA flags tries the pair."
  SIGNATURES
    "unsupported: unsupported Microsoft Visual Studio version"
    "supported: nvcc cannot find a supported version of Microsoft Visual Studio"
    "STL1002: STL1002: Unexpected compiler version, expected CUDA"
  GATE _quirk_msvc_version_gate
  PROPOSE _quirk_msvc_version_propose
)
cuda_quirks_affects(compiler nvcc system Windows msvc ..)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "supported (version of )?Microsoft Visual Studio"
  STEP preprocess
)

# Sets <out> to the oldest and the newest _MSC_VER that the toolkit's header accepts, if it says.
function(_quirk_msvc_version_limits out case)
  cuda_quirks_fact(${case} own_dir)
  set(lines "")
  if(EXISTS "${own_dir}/crt/host_config.h")
    file(STRINGS "${own_dir}/crt/host_config.h" lines REGEX "_MSC_VER <")
  endif()
  set(${out} "" PARENT_SCOPE)
  if(lines MATCHES "_MSC_VER < ([0-9]+) [|][|] _MSC_VER >= ([0-9]+)")
    math(EXPR newest "${CMAKE_MATCH_2} - 1")
    set(${out} ${CMAKE_MATCH_1} ${newest} PARENT_SCOPE)
  endif()
endfunction()

# Within those limits there is nothing to probe.
function(_quirk_msvc_version_gate case)
  cuda_quirks_fact(${case} msvc)
  _quirk_msvc_version_limits(limits ${case})
  list(POP_FRONT limits oldest newest)
  if(msvc GREATER_EQUAL oldest AND msvc LESS_EQUAL newest)
    cuda_quirks_answer(${case} AFFECTED no)
  endif()
endfunction()

# Only the user can choose a toolset.
function(_quirk_msvc_version_propose case)
  _quirk_msvc_version_limits(limits ${case})
  list(JOIN limits " to " limits)
  string(REGEX REPLACE "^.+$" ". It accepts MSVC \\0" limits "${limits}")
  cuda_quirks_answer(${case} NO_FIX SAYS "nvcc @cuda@ refuses @host@${limits}")
endfunction()
