cuda_quirks_define(
  API 1
  KIND automatic
  STAGE runtime
  SUMMARY "nvrtcCompileProgram resets the caller's locale"
  WHERE "NVRTC before 12.6 update 2"
  REMEDY "Use NVRTC 12.6 update 2 or newer, <cuda_quirks/locale_guard.hpp>, or 'cuda-quirks run'."
  SIGNATURES
    "ANSI_X3.4-1968: UTF-8 locale is required. Got ANSI_X3"
    "ANSI_X3.4-1968: (nvrtc|NVRTC).*ANSI_X3"
  SELECT _quirk_nvrtc_locale_select
  PROPOSE _quirk_nvrtc_locale_propose
)
cuda_quirks_affects(system Linux)
# A real compile, under a locale other than C.
cuda_quirks_reproducer(
  probe.c
  FAILS_WITH "error: the [a-z]+ locale changed"
  STEP run
  HOST
  LANGUAGES any
  READS type languages
  LINKING "(^|^-l|^CUDA::|/lib)nvrtc(_static)?(\\.so[.0-9]*|\\.a)?$"
)
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")

# NVRTC need not belong to the CUDA compiler, so the version is that of the oldest library linked.
function(_quirk_nvrtc_locale_select case)
  cuda_quirks_fact(${case} links subject type runnable probing)
  if(subject STREQUAL "example")
    set(links nvrtc)
  endif()
  set(library "")
  set(oldest 999)
  foreach(item IN LISTS links)
    _quirk_nvrtc_locale_locate(path ${case} "${item}")
    if(EXISTS "${path}")
      _quirk_nvrtc_locale_version(version "${path}")
      if(version VERSION_LESS oldest)
        set(oldest ${version})
        set(library "${path}")
      endif()
    endif()
  endforeach()
  if(library STREQUAL "" AND (links STREQUAL "" OR subject STREQUAL "example"))
    cuda_quirks_answer(${case} AFFECTED unused)
    return()
  elseif(library STREQUAL "")
    cuda_quirks_answer(
      ${case}
      AFFECTED unknown
      SAYS "${links} is linked, but its file was not found"
    )
    return()
  endif()
  _quirk_nvrtc_locale_arguments(arguments ${case} "${library}")
  cuda_quirks_answer(${case} LIBRARIES ${arguments})
  if(oldest VERSION_GREATER_EQUAL 13.6)
    cuda_quirks_answer(${case} AFFECTED untested)
  elseif(oldest VERSION_GREATER_EQUAL 12.6.77)
    cuda_quirks_answer(${case} AFFECTED no)
  endif()
  # Where the reproducer cannot run, the version decides.
  if(NOT runnable OR NOT IS_DIRECTORY /usr/lib/locale)
    cuda_quirks_answer(${case} UNPROBED)
  endif()
endfunction()

# A linked target wraps the symbol, which reaches every static library in it. A static or object
# library renames its own calls, so it stays fixed once installed and exports nothing of ours.
function(_quirk_nvrtc_locale_propose case)
  cuda_quirks_fact(${case} type languages cxx_language)
  set(source wrapper.cu)
  if(cxx_language STREQUAL "C" OR ("C" IN_LIST languages AND NOT "CXX" IN_LIST languages))
    set(source wrapper.c)
  elseif(cxx_language STREQUAL "CXX")
    set(source wrapper.cpp)
  endif()
  set(reach LINK_OPTIONS LINKER:--wrap=nvrtcCompileProgram)
  if(type MATCHES "^(STATIC|OBJECT)")
    set(reach FORCE_INCLUDE redirect.h)
  endif()
  cuda_quirks_answer(
    ${case}
    SOURCES ${source} ${reach}
    SAYS "the locale is restored after each NVRTC compile in @members@"
  )
endfunction()
