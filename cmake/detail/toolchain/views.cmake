# A view is how some sources are compiled: a record of a shape, forced headers, the lettered items
# of project/outline.cmake, and the implicit folders that CMake leaves out of commands. A shape is a
# record of the options, and of the traits that a quirk can read.

# Sets <out> to the items of <items> that have <letter>, without it.
function(_cuda_quirks_lettered out items letter)
  list(FILTER items INCLUDE REGEX "^${letter}")
  list(TRANSFORM items REPLACE "^${letter}(.*)$" "\\1")
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Sets <out>_definitions, <out>_folders and <out>_system_folders to those of <view>. Few views are
# ever asked for them.
function(_cuda_quirks_open_view out view)
  _cuda_quirks_fields(${view} items implicit)
  _cuda_quirks_lettered(definitions "${items}" D)
  _cuda_quirks_lettered(folders "${items}" I)
  _cuda_quirks_lettered(marked "${items}" S)
  list(REMOVE_ITEM folders ${implicit} "")
  set(system "${folders}")
  list(REMOVE_ITEM folders ${marked} "")
  list(REMOVE_ITEM system ${folders} "")
  set(${out}_definitions "${definitions}" PARENT_SCOPE)
  set(${out}_folders "${folders}" PARENT_SCOPE)
  set(${out}_system_folders "${system}" PARENT_SCOPE)
endfunction()
