# Values that outlive a scope. They are global properties, never variables of the project.
#
# A record is an immutable value with named fields. It is passed by its handle, which is a hash of
# its content: equal records have equal handles, so a handle is also a key for remembering work.
# The file that makes a kind of record lists its fields. Only this file touches the properties.

# Stores <value> under <key>.
function(_cuda_quirks_set key value)
  set_property(GLOBAL PROPERTY "cuda_quirks:${key}" "${value}")
endfunction()

# Appends the list <values> to the list under <key>.
function(_cuda_quirks_append key values)
  set_property(GLOBAL APPEND PROPERTY "cuda_quirks:${key}" "${values}")
endfunction()

# Appends <text> to the text under <key>.
function(_cuda_quirks_append_text key text)
  set_property(GLOBAL APPEND_STRING PROPERTY "cuda_quirks:${key}" "${text}")
endfunction()

# Sets <out> to the value under <key>, or to the empty string.
function(_cuda_quirks_get out key)
  # An unset property unsets the variable, and a cache entry of that name would show through.
  get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:${key}")
  set(${out} "${_cuda_quirks_value}" PARENT_SCOPE)
endfunction()

# Sets <out> to TRUE the first time it sees <key>, and to FALSE afterwards.
function(_cuda_quirks_first_time out key)
  get_property(seen GLOBAL PROPERTY "cuda_quirks:once:${key}" SET)
  if(seen)
    set(${out} FALSE PARENT_SCOPE)
  else()
    set_property(GLOBAL PROPERTY "cuda_quirks:once:${key}" TRUE)
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to the record of the remaining arguments: a field, its quoted value, and so on.
function(_cuda_quirks_record out)
  # gersemi: ignore
  string(MD5 handle "${ARGC} ${ARGN}")
  set(${out} ${handle} PARENT_SCOPE)
  get_property(known GLOBAL PROPERTY "cuda_quirks:${handle}" SET)
  if(known)
    return()
  endif()
  set(fields "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 2 ${last} 2)
    math(EXPR name "${index} - 1")
    set_property(GLOBAL PROPERTY "cuda_quirks:${handle}:${ARGV${name}}" "${ARGV${index}}")
    list(APPEND fields ${ARGV${name}})
  endforeach()
  set_property(GLOBAL PROPERTY "cuda_quirks:${handle}" "${fields}")
endfunction()

# Sets <out> to a record like <record>, but with the fields of the records that follow.
function(_cuda_quirks_merge out record)
  string(MD5 handle "${record}+${ARGN}")
  set(${out} ${handle} PARENT_SCOPE)
  get_property(known GLOBAL PROPERTY "cuda_quirks:${handle}" SET)
  if(known)
    return()
  endif()
  set(all "")
  foreach(source IN ITEMS ${record} ${ARGN})
    _cuda_quirks_get(fields ${source})
    list(APPEND all ${fields})
    foreach(field IN LISTS fields)
      get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:${source}:${field}")
      set_property(GLOBAL PROPERTY "cuda_quirks:${handle}:${field}" "${_cuda_quirks_value}")
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES all)
  set_property(GLOBAL PROPERTY "cuda_quirks:${handle}" "${all}")
endfunction()

# Sets <out> to a record like <record>, but with <value> in <field>.
function(_cuda_quirks_with out record field value)
  _cuda_quirks_record(change ${field} "${value}")
  _cuda_quirks_merge(changed ${record} ${change})
  set(${out} ${changed} PARENT_SCOPE)
endfunction()

# Sets a variable for each named field of <record>. A field that it lacks is empty.
function(_cuda_quirks_fields record)
  # gersemi: ignore
  foreach(field IN LISTS ARGN)
    get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:${record}:${field}")
    set(${field} "${_cuda_quirks_value}" PARENT_SCOPE)
  endforeach()
endfunction()

# Sets <out> to the lists in <field> of each of <records>, one after another.
function(_cuda_quirks_collect out records field)
  set_property(GLOBAL PROPERTY cuda_quirks:collected "")
  foreach(record IN LISTS records)
    get_property(_cuda_quirks_value GLOBAL PROPERTY "cuda_quirks:${record}:${field}")
    # Unlike a variable, a property grows in place; and nothing is added for an empty value.
    set_property(GLOBAL APPEND PROPERTY cuda_quirks:collected "${_cuda_quirks_value}")
  endforeach()
  get_cmake_property(values cuda_quirks:collected)
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# Sets <out> to whether anything, even an empty value, is stored under <key>.
function(_cuda_quirks_has out key)
  get_property(known GLOBAL PROPERTY "cuda_quirks:${key}" SET)
  set(${out} ${known} PARENT_SCOPE)
endfunction()
