# Version ranges. "11.4..12.0" runs from 11.4 up to, and not including, 12.0. An end may be left
# out.

# Sets <out> to where <version> lies: "inside" <range>, "above" or "below" it. Text that is no range
# is a value, which holds for itself and, as 12.4 does for 12.4.131, for what it is a prefix of.
function(_cuda_quirks_place out version range)
  set(place below)
  if(NOT range MATCHES "^([0-9.]*[0-9])?\\.\\.([0-9.]*)$")
    string(FIND "${version}." "${range}." position)
    if(position EQUAL 0)
      set(place inside)
    endif()
  elseif(version STREQUAL "" OR version VERSION_LESS "${CMAKE_MATCH_1}")
  elseif(NOT "${CMAKE_MATCH_2}" STREQUAL "" AND version VERSION_GREATER_EQUAL "${CMAKE_MATCH_2}")
    set(place above)
  else()
    set(place inside)
  endif()
  set(${out} ${place} PARENT_SCOPE)
endfunction()

# Sets <out> to the CUDART_VERSION <number> as major.minor.
function(_cuda_quirks_runtime_version out number)
  math(EXPR major "${number} / 1000")
  math(EXPR minor "${number} % 1000 / 10")
  set(${out} "${major}.${minor}" PARENT_SCOPE)
endfunction()
