# Finds the standard headers that spell __noinline__, by reading them, and wraps each one.

# Answers with a header <name> that hides the macro while the real header, with <text>, is read.
function(_quirk_noinline_macro_wrap case name text)
  set(
    wrapper
    "#pragma GCC system_header\n#pragma push_macro(\"__noinline__\")\n#undef __noinline__\n"
  )
  string(APPEND wrapper "#include_next <${name}>\n#pragma pop_macro(\"__noinline__\")\n")
  # A macro of the header's would expand later, unprotected, so it gets the attribute's other name.
  string(REGEX MATCHALL "define +[A-Za-z_]+ +[^\n;\\]*__noinline__[^\n;\\]*\n" macros "${text}")
  foreach(macro IN LISTS macros)
    string(REGEX MATCH "define +([A-Za-z_]+) +(.*)" macro "${macro}")
    string(REPLACE "__noinline__" "noinline" value "${CMAKE_MATCH_2}")
    string(
      APPEND wrapper
      "#ifdef ${CMAKE_MATCH_1}\n#undef ${CMAKE_MATCH_1}\n#define ${CMAKE_MATCH_1} ${value}#endif\n"
    )
  endforeach()
  cuda_quirks_answer(${case} WRITE_HEADER "${name}" "${wrapper}")
endfunction()

# Wraps the headers below <folder> that need it.
function(_quirk_noinline_macro_wrap_folder case folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  file(GLOB_RECURSE names FOLLOW_SYMLINKS RELATIVE "${folder}" "${literal}/*")
  set(wrapped "")
  set(quoting "")
  foreach(name IN LISTS names)
    if(EXISTS "${folder}/${name}")
      file(READ "${folder}/${name}" text)
      string(FIND "${text}" "__noinline__" position)
      if(position GREATER -1)
        _quirk_noinline_macro_wrap(${case} "${name}" "${text}")
        list(APPEND wrapped "${folder}/${name}")
      elseif(text MATCHES "#include \"")
        list(APPEND quoting "${name}")
      endif()
    endif()
  endforeach()
  # A quoted include finds its neighbour, not our wrapper, so the includer is wrapped instead.
  foreach(name IN LISTS quoting)
    file(STRINGS "${folder}/${name}" lines REGEX "^#include \"")
    foreach(line IN LISTS lines)
      string(REGEX MATCH "\"([^\"]*)" line "${line}")
      get_filename_component(path "${folder}/${name}/../${CMAKE_MATCH_1}" ABSOLUTE)
      if(path IN_LIST wrapped)
        file(READ "${path}" text)
        _quirk_noinline_macro_wrap(${case} "${name}" "${text}")
      endif()
    endforeach()
  endforeach()
endfunction()

# Proposes a wrapper for each, where clang lacks the keyword.
function(_quirk_noinline_macro_propose case)
  cuda_quirks_fact(${case} clang search_path)
  if(clang VERSION_GREATER_EQUAL 15)
    return()
  endif()
  foreach(folder IN LISTS search_path)
    if(EXISTS "${folder}/cstddef" OR EXISTS "${folder}/bits/c++config.h")
      _quirk_noinline_macro_wrap_folder(${case} "${folder}")
    endif()
  endforeach()
  cuda_quirks_ask(path ${case} HEADER sys/cdefs.h)
  if(NOT path STREQUAL "")
    file(READ "${path}" text)
    _quirk_noinline_macro_wrap(${case} sys/cdefs.h "${text}")
  endif()
  cuda_quirks_answer(
    ${case}
    INCLUDE_FIRST include
    FOR C CXX CUDA
    PROOF proof.cu
    SAYS "hid the macro from the standard library; other headers need <cuda_quirks/noinline_push.h>"
  )
endfunction()
