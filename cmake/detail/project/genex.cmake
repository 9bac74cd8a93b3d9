# Reads generator expressions at configure time, in the scope of the directory that wrote them.
#
# What only the generator can know is "maybe". A control character marks it, and spreads to whatever
# depends on it; the items of the result that hold one are set apart from those that are certain.

# Sets <out> to the items that <text> is certain to give for <config> and <language> (C, CXX, CUDA;
# LINK, which keeps $<LINK_ONLY:...>; or ANY), and <out>_maybe to those that it may give.
function(_cuda_quirks_evaluate out text language config)
  set(maybe "")
  if(text MATCHES "_INTERFACE:|_ONLY:")
    # Most expressions are of these three, around plain text, and need no reducing.
    set(plain "([^$<>,]*)>")
    string(REGEX REPLACE "\\$<BUILD_INTERFACE:${plain}" "\\1" text "${text}")
    string(REGEX REPLACE "\\$<INSTALL_INTERFACE:${plain}" "" text "${text}")
    if(language STREQUAL "LINK")
      string(REGEX REPLACE "\\$<LINK_ONLY:${plain}" "\\1" text "${text}")
    else()
      string(REGEX REPLACE "\\$<LINK_ONLY:${plain}" "" text "${text}")
    endif()
  endif()
  if(text MATCHES "\\$<")
    set(key "genex:${language}:${config}:${CMAKE_CUDA_COMPILER_ID}:${text}")
    _cuda_quirks_get(value "${key}")
    if(value STREQUAL "")
      _cuda_quirks_use(project/reduce)
      _cuda_quirks_reduce(value "${text}" ${language} "${config}" 0)
      if(NOT text MATCHES "TARGET_")
        _cuda_quirks_set("${key}" "${value};")
      endif()
    endif()
    string(ASCII 1 mark)
    set(text "${value}")
    if(value MATCHES "${mark}")
      set(maybe "${value}")
      list(FILTER text EXCLUDE REGEX "${mark}")
      list(FILTER maybe INCLUDE REGEX "${mark}")
      string(REPLACE "${mark}" "" maybe "${maybe}")
      list(REMOVE_ITEM maybe "")
    endif()
  endif()
  list(REMOVE_ITEM text "")
  set(${out} "${text}" PARENT_SCOPE)
  set(${out}_maybe "${maybe}" PARENT_SCOPE)
endfunction()
