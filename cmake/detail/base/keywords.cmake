# Reads the arguments of a command strictly. cmake_parse_arguments would take a misspelt keyword for
# one more value, and leave a keyword that is missing to the user's cache entry of that name.
#
# A grammar is a list of six alternations of keywords: those with no value, one, two, three, one or
# more, and one or more that may look like keywords themselves.

# Sets <out> to the arguments of the calling function, each shielded. A macro, because only that
# function can see them apart; it passes its ARGC as <count>.
macro(_cuda_quirks_words out count)
  set(${out} "")
  foreach(_cuda_quirks_index RANGE ${count})
    if(_cuda_quirks_index LESS ${count})
      _cuda_quirks_shield(_cuda_quirks_word "${ARGV${_cuda_quirks_index}}")
      string(APPEND ${out} ";${_cuda_quirks_word}")
    endif()
  endforeach()
  string(REGEX REPLACE "^;(.*)$" "\\1" ${out} "${${out}}")
endmacro()

# Splits <words> at the keywords of <grammar>, or stops with <where> in the message. Sets <out> to a
# line for each keyword, with the control character 1 before each of its values.
function(_cuda_quirks_split_clauses out where grammar words)
  string(ASCII 1 gap)
  string(REPLACE ";" "|" any "${grammar}")
  # Each word gets an end of its own, so that two keywords in a row are both found.
  string(ASCII 2 end)
  string(REPLACE ";" "${end}${gap}" lines "${gap}${words}${end}")
  string(REGEX REPLACE "${gap}(${any})${end}" ";\\1" lines "${lines}")
  string(REPLACE "${end}" "" lines "${lines}")
  string(SUBSTRING "${lines}" 1 -1 lines)
  set(${out} "${lines}" PARENT_SCOPE)
  set(value "${gap}[^${gap}]*")
  set(shapes "${grammar}")
  list(
    POP_FRONT shapes
    none
    one
    two
    three
    many
    names
  )
  set(valid "${none}|(${one})${value}|(${two})${value}${value}|(${three})${value}${value}${value}")
  list(FILTER lines EXCLUDE REGEX "^(${valid}|(${many}|${names})${value})$")
  list(FILTER lines EXCLUDE REGEX "^(${many})${value}(${gap}([^A-Z${gap}][^${gap}]*|C|CXX|CUDA))+$")
  if(NOT lines STREQUAL "")
    _cuda_quirks_name_mistake("${where}" "${grammar}" "${lines}")
  endif()
endfunction()

# As _cuda_quirks_split_clauses, but sets <out> to records of a keyword and its values.
function(_cuda_quirks_clauses out where grammar words)
  _cuda_quirks_split_clauses(lines "${where}" "${grammar}" "${words}")
  string(ASCII 1 gap)
  set(clauses "")
  foreach(line IN LISTS lines)
    string(MD5 clause "${line}")
    string(REPLACE "${gap}" ";" line "${line}")
    string(REGEX MATCH "^([^;]+);?(.*)$" line "${line}")
    _cuda_quirks_set(${clause}:keyword ${CMAKE_MATCH_1})
    _cuda_quirks_set(${clause}:values "${CMAKE_MATCH_2}")
    list(APPEND clauses ${clause})
  endforeach()
  set(${out} "${clauses}" PARENT_SCOPE)
endfunction()
