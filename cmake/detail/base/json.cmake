# Writes JSON. string(JSON) cannot encode a string, and would reorder the report's fields.

# Sets <out> to <text> as a JSON string.
function(_cuda_quirks_json_string out text)
  _cuda_quirks_unshield(text "${text}")
  string(REGEX REPLACE "([\"\\\\])" "\\\\\\1" text "${text}")
  string(REPLACE "\n" "\\n" text "${text}")
  string(ASCII 1 first)
  string(ASCII 31 last)
  string(REGEX REPLACE "[${first}-${last}]" " " text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# Sets <out> to the list <items> as a JSON array of strings.
function(_cuda_quirks_json_array out items)
  set(array "")
  set(separator "")
  foreach(item IN LISTS items)
    _cuda_quirks_json_string(item "${item}")
    string(APPEND array "${separator}${item}")
    set(separator ", ")
  endforeach()
  set(${out} "[${array}]" PARENT_SCOPE)
endfunction()

# Sets <out> to the members of a JSON object, without its braces. The remaining arguments are a
# key, its quoted text, and so on.
function(_cuda_quirks_json_members out)
  # gersemi: ignore
  set(members "")
  set(separator "")
  math(EXPR last "${ARGC} - 2")
  foreach(index RANGE 1 ${last} 2)
    math(EXPR next "${index} + 1")
    _cuda_quirks_json_string(value "${ARGV${next}}")
    string(APPEND members "${separator}\"${ARGV${index}}\": ${value}")
    set(separator ", ")
  endforeach()
  set(${out} "${members}" PARENT_SCOPE)
endfunction()
