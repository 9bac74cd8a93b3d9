# Reads the link graph of one configuration.
#
# A node is a target of the project, "<name>@<directory>" for an imported one, or a plain link item.
# Targets that differ in nothing but their names and sources share a node, so a
# project of a thousand generated libraries has a small graph.
#
# Nodes are stored under <graph>:<node>:<field>:
#   own_<language>, passes_<language>   The lettered items that it has, and that it passes on
#   direct                              The nodes that it links
#   link, usage                         Those that it passes on to a link, and to a compile
# An edge starts with a ? where only the generator can tell.

# Sets <out> to the edge for the link <item> in the current directory, and remembers it as <key>. A
# target of the project that is not read yet is "<name>@". Other new nodes wait to be read.
function(_cuda_quirks_find_edge out graph item key)
  string(REGEX MATCH "^(\\??)(.+)$" ignored "${item}")
  set(node "${CMAKE_MATCH_2}")
  set(imported TRUE)
  if(TARGET "${node}")
    get_target_property(real "${node}" ALIASED_TARGET)
    if(real)
      set(node "${real}")
    endif()
    get_target_property(imported "${node}" IMPORTED)
    if(imported)
      get_target_property(home "${node}" BINARY_DIR)
      string(APPEND node "@${home}")
    endif()
  endif()
  if(imported)
    set_property(GLOBAL APPEND PROPERTY cuda_quirks:${graph}:waiting "${node}")
  else()
    get_cmake_property(shared "cuda_quirks:${graph}:${node}:node")
    if(shared STREQUAL "NOTFOUND")
      string(APPEND node @)
    else()
      set(node "${shared}")
    endif()
  endif()
  set_property(GLOBAL PROPERTY "${key}" "${CMAKE_MATCH_1}${node}")
  set(${out} "${CMAKE_MATCH_1}${node}" PARENT_SCOPE)
endfunction()

# Sets <out> to the edges that the link property <text> gives for <mode>, ANY or LINK.
function(_cuda_quirks_edges out graph text mode)
  set(here "cuda_quirks:${graph}:${CMAKE_CURRENT_BINARY_DIR}")
  if(text MATCHES "\\$<")
    get_cmake_property(config cuda_quirks:${graph}:config)
    _cuda_quirks_evaluate(text "${text}" ${mode} "${config}")
    list(TRANSFORM text_maybe PREPEND ?)
    list(APPEND text ${text_maybe})
  endif()
  list(FILTER text EXCLUDE REGEX "^(::@|-Wl,-rpath|$)")
  set(edges "")
  foreach(item IN LISTS text)
    get_cmake_property(edge "${here}>${item}")
    if(edge STREQUAL "NOTFOUND")
      _cuda_quirks_find_edge(edge ${graph} "${item}" "${here}>${item}")
    endif()
    list(APPEND edges "${edge}")
  endforeach()
  list(REMOVE_DUPLICATES edges)
  set(${out} "${edges}" PARENT_SCOPE)
endfunction()

# Stores the edges of <node>, a target with <outline> that links the property <own> and has <passed>
# on another.
function(_cuda_quirks_store_edges graph node outline own passed)
  get_cmake_property(folders cuda_quirks:${outline}:link_folders)
  get_cmake_property(items cuda_quirks:${outline}:link_items)
  _cuda_quirks_edges(link ${graph} "${folders}${passed}" LINK)
  set(usage "${link}")
  if(passed MATCHES "_ONLY:")
    _cuda_quirks_edges(usage ${graph} "${folders}${passed}" ANY)
  endif()
  set(direct "${usage}")
  if(NOT "${folders}${passed}" STREQUAL "${items}${own}")
    _cuda_quirks_edges(direct ${graph} "${items}${own}" ANY)
  endif()
  set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:${node}:direct" "${direct}")
  set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:${node}:link" "${link}")
  set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:${node}:usage" "${usage}")
  if("${direct};${link};${usage};" MATCHES "@;")
    set_property(GLOBAL APPEND PROPERTY cuda_quirks:${graph}:hasty "${node}")
  endif()
endfunction()

# Sets <out> to the node of an earlier target of this <likeness> whose link properties come to the
# same as <text>, or else to <node>. Libraries that share a node count as the same; to save time,
# only the names that the last such target lacks are looked up.
function(_cuda_quirks_share_node out graph node likeness text)
  string(REGEX MATCHALL "[^;:<>]+" names "${text}")
  get_cmake_property(usual cuda_quirks:${likeness})
  set_property(GLOBAL PROPERTY cuda_quirks:${likeness} "${names}")
  list(REMOVE_ITEM names ${usual})
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    get_cmake_property(shared "cuda_quirks:${graph}:${CMAKE_CURRENT_BINARY_DIR}>${name}")
    if(shared)
      string(REPLACE ";${name};" ";${shared};" text "${text}")
      string(REPLACE "_INTERFACE:${name}>" "_INTERFACE:${shared}>" text "${text}")
      string(REPLACE "_ONLY:${name}>" "_ONLY:${shared}>" text "${text}")
    endif()
  endforeach()
  get_cmake_property(shared "cuda_quirks:${likeness}:${text}")
  if(NOT shared)
    set(shared "${node}")
    set_property(GLOBAL PROPERTY "cuda_quirks:${likeness}:${text}" "${node}")
  endif()
  set(${out} "${shared}" PARENT_SCOPE)
endfunction()

# Stores the items of <node>: those of its <outline>, and of the include folders that the target
# <name> has as its <own> and has <passed> on.
function(_cuda_quirks_store_items graph node name outline own passed)
  string(COMPARE NOTEQUAL "${node}" "${name}" imported)
  set(items_CXX "")
  set(items_CUDA "")
  if(passed)
    _cuda_quirks_property_items(items ${graph} I "${passed}" "" ${imported})
  endif()
  foreach(language IN ITEMS CXX CUDA)
    get_cmake_property(more cuda_quirks:${outline}:passes_${language})
    set_property(
      GLOBAL
      PROPERTY "cuda_quirks:${graph}:${node}:passes_${language}" "${more};${items_${language}}"
    )
  endforeach()
  if(NOT own)
    set(items_CXX "")
    set(items_CUDA "")
  elseif(NOT own STREQUAL passed OR own MATCHES "TARGET_PROPERTY")
    _cuda_quirks_property_items(items ${graph} I "${own}" "${name}" 0)
  endif()
  foreach(language IN ITEMS CXX CUDA)
    get_cmake_property(more cuda_quirks:${outline}:own_${language})
    set_property(
      GLOBAL
      PROPERTY "cuda_quirks:${graph}:${node}:own_${language}" "${more};${items_${language}}"
    )
  endforeach()
endfunction()

# Reads the target <name> into <graph>, and sets <out> to its node: that of a target of this
# directory that is just like it and has the same <place>, or else <node>.
function(_cuda_quirks_read_node out graph node name place)
  string(COMPARE NOTEQUAL "${node}" "${name}" imported)
  _cuda_quirks_outline(outline ${graph} "${name}" ${imported})
  get_property(_cuda_quirks_own TARGET "${name}" PROPERTY LINK_LIBRARIES)
  get_property(_cuda_quirks_value TARGET "${name}" PROPERTY INTERFACE_LINK_LIBRARIES)
  get_target_property(own "${name}" INCLUDE_DIRECTORIES)
  get_target_property(passed "${name}" INTERFACE_INCLUDE_DIRECTORIES)
  string(MD5 likeness "${outline}|${CMAKE_CURRENT_BINARY_DIR}|${place}|${own}|${passed}")
  set(links ";${_cuda_quirks_own};|;${_cuda_quirks_value};")
  get_cmake_property(seen cuda_quirks:${likeness}:seen)
  if(NOT seen)
    set_property(GLOBAL PROPERTY cuda_quirks:${likeness}:seen TRUE)
  elseif(NOT "${own}${links}" MATCHES "TARGET_PROPERTY")
    _cuda_quirks_share_node(shared ${graph} "${node}" ${likeness} "${links}")
    if(NOT shared STREQUAL node)
      set(${out} "${shared}" PARENT_SCOPE)
      return()
    endif()
  endif()
  _cuda_quirks_store_items(${graph} "${node}" "${name}" ${outline} "${own}" "${passed}")
  _cuda_quirks_store_edges(
    ${graph}
    "${node}"
    ${outline}
    "${_cuda_quirks_own}"
    "${_cuda_quirks_value}"
  )
  set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:${node}:outline" ${outline})
  set_property(GLOBAL PROPERTY "cuda_quirks:${graph}:${node}:place" "${place}")
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:${graph}:nodes "${node}")
  set(${out} "${node}" PARENT_SCOPE)
endfunction()

# Notes where the file of the imported target <name> is, for its <node> of <graph>.
function(_cuda_quirks_read_location graph node name)
  get_cmake_property(config cuda_quirks:${graph}:config)
  get_target_property(configs "${name}" IMPORTED_CONFIGURATIONS)
  string(TOUPPER "${config};${configs}" configs)
  list(TRANSFORM configs PREPEND IMPORTED_LOCATION_)
  foreach(property IN ITEMS IMPORTED_LOCATION ${configs})
    get_target_property(location "${name}" ${property})
    if(location)
      _cuda_quirks_set("${graph}:${node}:location" "imported:${location}")
      _cuda_quirks_append(${graph}:items "imported:${location}")
      break()
    endif()
  endforeach()
endfunction()

# Reads the imported targets that wait in <graph>, with all that they link, and notes the plain
# items.
function(_cuda_quirks_read_outside graph)
  _cuda_quirks_get(nodes ${graph}:waiting)
  while(NOT nodes STREQUAL "")
    _cuda_quirks_set(${graph}:waiting "")
    foreach(node IN LISTS nodes)
      _cuda_quirks_first_time(first "${graph}:${node}")
      if(NOT first)
        continue()
      endif()
      _cuda_quirks_append(${graph}:outside "${node}")
      string(REGEX REPLACE "@.*" "" name "${node}")
      if(NOT name STREQUAL node AND TARGET "${name}")
        _cuda_quirks_read_node(ignored ${graph} "${node}" "${name}" "${node}")
        _cuda_quirks_read_location(${graph} "${node}" "${name}")
      else()
        _cuda_quirks_set("${graph}:${node}:location" "${node}")
        _cuda_quirks_append(${graph}:items "${node}")
        _cuda_quirks_append(${graph}:nodes "${node}")
      endif()
    endforeach()
    _cuda_quirks_get(nodes ${graph}:waiting)
  endwhile()
endfunction()

# Points the edges to targets that were not read yet at their nodes, now that all are.
function(_cuda_quirks_close_edges graph)
  _cuda_quirks_get(hasty ${graph}:hasty)
  foreach(node IN LISTS hasty)
    foreach(field IN ITEMS direct link usage)
      _cuda_quirks_get(given "${graph}:${node}:${field}")
      set(edges "")
      foreach(edge IN LISTS given)
        if(edge MATCHES "^(\\??)(.+)@$")
          get_cmake_property(shared "cuda_quirks:${graph}:${CMAKE_MATCH_2}:node")
          if(NOT shared STREQUAL "NOTFOUND")
            set(edge "${CMAKE_MATCH_1}${shared}")
          endif()
        endif()
        list(APPEND edges "${edge}")
      endforeach()
      list(REMOVE_DUPLICATES edges)
      _cuda_quirks_set("${graph}:${node}:${field}" "${edges}")
    endforeach()
  endforeach()
endfunction()
