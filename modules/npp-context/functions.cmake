# Writes NPP's old functions from the prototypes of the installed headers. There are thousands, so
# each step works on all of them at once.

# Sets <out> to the prototypes in the <headers> of <folder>, as "result name(parameters". Two kinds
# are left out, which never changed: nppiEvenLevelsHost still has its plain form, and the sizes for
# a distance transform were always a size_t.
function(_quirk_npp_context_prototypes out folder headers)
  string(ASCII 1 end)
  set(prototype "Npp[A-Za-z0-9]+[ *\t\r\n]+npp[is][A-Za-z0-9_ \t\r\n]+[(][^)]*")
  set(prototypes "")
  foreach(header IN LISTS headers)
    file(READ "${folder}/${header}" text)
    string(REPLACE "*/" "${end}" text "${text}")
    string(REGEX REPLACE "/[*][^${end}]*${end}" " " text "${text}")
    string(REGEX MATCHALL "${prototype}" found "${text}")
    list(APPEND prototypes ${found})
  endforeach()
  list(FILTER prototypes INCLUDE REGEX "_Ctx|size_t")
  list(FILTER prototypes EXCLUDE REGEX "EvenLevelsHost|DistanceTransformPBAGet")
  string(REGEX REPLACE "[\t\r\n][ \t\r\n]*" " " prototypes "${prototypes}")
  string(
    REGEX REPLACE "size_t *[*] *[A-Za-z]+"
    "cuda_quirks_npp_size size"
    prototypes
    "${prototypes}"
  )
  string(
    REGEX REPLACE "size_t +[A-Za-z]+"
    "cuda_quirks_npp_number length"
    prototypes
    "${prototypes}"
  )
  set(${out} "${prototypes}" PARENT_SCOPE)
endfunction()

# Sets <out> to the names of <prototypes>, and <out>_results, <out>_parameters and <out>_arguments
# to their other parts.
function(_quirk_npp_context_split out prototypes)
  string(
    REGEX REPLACE "([^;(]*[ *])(npp[is][A-Za-z0-9_]+) *[(][^;]*"
    "\\1|\\2"
    heads
    "${prototypes}"
  )
  string(REGEX REPLACE "[|][^;]*" "" results "${heads}")
  string(REGEX REPLACE "[^;|]*[|]" "" names "${heads}")
  string(REGEX REPLACE "[^;(]*[(]" "" parameters "${prototypes}")
  string(REGEX REPLACE "[[][^]]*[]]" "" arguments "${parameters};")
  string(REGEX REPLACE "[^,;]*[ *]([A-Za-z0-9_]+) *([,;])" "\\1\\2" arguments "${arguments}")
  string(REGEX REPLACE ";$" "" arguments "${arguments}")
  set(${out} "${names}" PARENT_SCOPE)
  foreach(part IN ITEMS results parameters arguments)
    set(${out}_${part} "${${part}}" PARENT_SCOPE)
  endforeach()
endfunction()

# Sets <hide> to a header that gives other names to the declarations that are replaced, and <define>
# to one that then defines the old functions. A name that the project has made a macro is left.
function(_quirk_npp_context_generate hide define folder headers)
  _quirk_npp_context_prototypes(prototypes "${folder}" "${headers}")
  set(lost "${prototypes}")
  list(FILTER lost INCLUDE REGEX "_Ctx *[(]")
  string(REGEX REPLACE "_Ctx *[(]" "(" lost "${lost}")
  string(REGEX REPLACE ", *(const +)?NppStreamContext[^;]*" "" lost "${lost}")
  _quirk_npp_context_split(lost "${lost}")
  set(changed "${prototypes}")
  list(FILTER changed INCLUDE REGEX "cuda_quirks_npp_")
  _quirk_npp_context_split(changed "${changed}")

  set(text "#pragma GCC system_header\n#include <cuda_quirks_old/npp.h>\n")
  string(APPEND text "#ifdef __cplusplus\nextern \"C++\" {\n#endif\n")
  set(hidden "${lost}")
  foreach(name IN LISTS lost)
    set(is_lost_${name} ON)
  endforeach()
  foreach(
    name
    result
    parameters
    arguments
    IN
    ZIP_LISTS changed changed_results changed_parameters changed_arguments
  )
    if(is_lost_${name})
      continue()
    endif()
    set(body CALL)
    if(parameters MATCHES "cuda_quirks_npp_number" AND result MATCHES "NppStatus")
      string(APPEND body _LENGTH)
    endif()
    if(parameters MATCHES "cuda_quirks_npp_size")
      string(APPEND body _SIZE)
      string(REGEX REPLACE ",size(,|$)" ",CUDA_QUIRKS_NPP_BYTES\\1" arguments "${arguments}")
    endif()
    string(REPLACE "length" "CUDA_QUIRKS_NPP_LENGTH" arguments "${arguments}")
    list(APPEND hidden ${name})
    string(
      APPEND text
      "#ifdef CUDA_QUIRKS_${name}\n#undef ${name}\n"
      "CUDA_QUIRKS_NPP_CHANGED(${body},${result},${name},(${parameters}),(${arguments}))\n#endif\n"
    )
  endforeach()
  foreach(name parameters arguments IN ZIP_LISTS lost lost_parameters lost_arguments)
    string(
      APPEND text
      "#ifdef CUDA_QUIRKS_${name}\n#undef ${name}\n"
      "CUDA_QUIRKS_NPP_LOST(${name},(${parameters}),(${arguments}))\n#endif\n"
    )
  endforeach()
  set(${define} "${text}#ifdef __cplusplus\n}\n#endif\n" PARENT_SCOPE)
  string(
    REGEX REPLACE "([^;]+);"
    "#ifndef \\1\n#define \\1 cuda_quirks_\\1\n#define CUDA_QUIRKS_\\1\n#endif\n"
    text
    "${hidden};"
  )
  set(${hide} "${text}" PARENT_SCOPE)
endfunction()
