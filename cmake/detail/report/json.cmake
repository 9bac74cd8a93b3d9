# Writes <build>/cuda-quirks/report.json. docs/reference.md has its fields.

# Sets <out> to the members of the JSON object for <toolchain>.
function(_cuda_quirks_toolchain_json out toolchain)
  _cuda_quirks_fields(${toolchain} compiler kind)
  _cuda_quirks_get(host_path ${toolchain}:host)
  _cuda_quirks_fact(cxx ${toolchain} cxx_path)
  _cuda_quirks_measured(facts ${toolchain})
  _cuda_quirks_fields(${facts} cuda host glibc libcxx libstdcxx)
  set(library "")
  if(libcxx)
    set(library "libc++ ${libcxx}")
  elseif(libstdcxx)
    set(library "libstdc++ ${libstdcxx}")
  endif()
  _cuda_quirks_json_members(
    members
    cuda_compiler "${compiler}" cuda_compiler_id "${kind}" cuda_version "${cuda}"
    host_compiler "${host}" host_compiler_path "${host_path}" standard_library "${library}"
    glibc "${glibc}" cxx_compiler "${cxx}" cmake "${CMAKE_VERSION}"
  )
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

# Sets <out> to the actions of <fixes> as a JSON array.
function(_cuda_quirks_actions_json out fixes)
  _cuda_quirks_collect(actions "${fixes}" actions)
  list(REMOVE_DUPLICATES actions)
  set(array "")
  set(separator "")
  foreach(action IN LISTS actions)
    _cuda_quirks_fields(${action} keyword origin values)
    if(NOT origin STREQUAL "")
      set(keyword ${origin})
    endif()
    string(TOLOWER "${keyword}" keyword)
    string(REPLACE "_" "-" keyword "${keyword}")
    _cuda_quirks_json_array(values "${values}")
    string(APPEND array "${separator}{\"action\": \"${keyword}\", \"values\": ${values}}")
    set(separator ", ")
  endforeach()
  set(${out} "[${array}]" PARENT_SCOPE)
endfunction()

# Sets <out> to the JSON object for the quirk <id>. <applied> are the fixes that the groups got.
function(_cuda_quirks_quirk_json out id applied)
  _cuda_quirks_standing(status ${id})
  set(evidence none)
  set(shown_by "")
  set(detail "the configure stopped first")
  if(status_verdicts MATCHES "^[^;]+")
    _cuda_quirks_fields(${CMAKE_MATCH_0} evidence shown_by detail)
  endif()
  set(remedy "\"\"")
  set(actions "[]")
  if(NOT status MATCHES "^(absent|skipped)$")
    _cuda_quirks_details(detail "${status_verdicts}")
    list(JOIN detail "; " detail)
    if(NOT status STREQUAL "fixed")
      _cuda_quirks_get(remedy quirk/${id}:REMEDY)
      _cuda_quirks_json_string(remedy "${remedy}")
    endif()
    _cuda_quirks_fields(verdicts:${id} fixed advisory)
    _cuda_quirks_collect(fixes "${fixed};${advisory}" fix)
    set(withdrawn "${fixes}")
    list(REMOVE_ITEM withdrawn ${applied} "")
    list(REMOVE_ITEM fixes ${withdrawn} "")
    _cuda_quirks_actions_json(actions "${fixes}")
  endif()
  _cuda_quirks_json_string(detail "${detail}")
  set(
    ${out}
    "{\"id\": \"${id}\", \"status\": \"${status}\", \"evidence\": \"${evidence}\", \"detail\": \
${detail}, \
\"remedy\": ${remedy}, \"shown_by\": \"${shown_by}\", \"actions\": ${actions}}"
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to the JSON objects of all quirks, each after a comma and on a line of its own.
function(_cuda_quirks_quirks_json out applied)
  _cuda_quirks_get(ids ids)
  _cuda_quirks_get(recorded recorded_ids)
  _cuda_quirks_get(quiet quiet_verdicts)
  # The weightiest of a quirk's quiet verdicts then comes first.
  list(SORT quiet)
  list(SORT ids)
  set(text "")
  foreach(id IN LISTS ids)
    if(NOT ";${recorded};" MATCHES ";${id};" AND quiet MATCHES "=${id}[|][^;]+")
      string(APPEND text ",\n    ${CMAKE_MATCH_0}")
    else()
      _cuda_quirks_quirk_json(entry ${id} "${applied}")
      string(APPEND text ",\n    ${entry}")
    endif()
  endforeach()
  set(
    start
    "\n    {\"id\": \"\\1\", \"status\": \"\\2\", \"evidence\": \"\\3\", \"detail\": \"\\4\""
  )
  set(shown_by inspection)
  foreach(evidence IN ITEMS probe "[a-z]+")
    string(
      REGEX REPLACE "\n    =([^|]+)[|]([a-z]+)[|](${evidence})[|]([^\n]*[^,\n])"
      "${start}, \"remedy\": \"\", \"shown_by\": \"${shown_by}\", \"actions\": []}"
      text
      "${text}"
    )
    set(shown_by "")
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the JSON object for <group>.
function(_cuda_quirks_group_json out group)
  _cuda_quirks_fields(${group} kind language toolchain members)
  _cuda_quirks_fields(${toolchain} fixes)
  _cuda_quirks_fact(flags ${toolchain} flags)
  _cuda_quirks_collect(names "${members}" name)
  _cuda_quirks_collect(configurations "${members}" config)
  _cuda_quirks_collect(fixed "${fixes}" quirk)
  foreach(list IN ITEMS names configurations flags fixed)
    if(NOT list STREQUAL "flags")
      list(REMOVE_DUPLICATES ${list})
    endif()
    _cuda_quirks_json_array(${list} "${${list}}")
  endforeach()
  _cuda_quirks_json_members(members kind ${kind} language ${language})
  string(APPEND members ", \"members\": ${names}, \"configurations\": ${configurations}")
  set(${out} "{${members}, \"flags\": ${flags}, \"fixes\": ${fixed}}" PARENT_SCOPE)
endfunction()

# Sets <out> to the report as things stand.
function(_cuda_quirks_report_text out)
  _cuda_quirks_get(groups groups)
  list(REMOVE_DUPLICATES groups)
  _cuda_quirks_collect(toolchains "${groups}" toolchain)
  _cuda_quirks_collect(applied "${toolchains}" fixes)
  _cuda_quirks_get(main main_toolchain)
  if(main STREQUAL "")
    set(main none)
  endif()
  set(entries "")
  foreach(group IN LISTS groups)
    _cuda_quirks_group_json(entry ${group})
    string(APPEND entries ",\n    ${entry}")
  endforeach()
  string(REGEX REPLACE "^,(.*)" "\\1\n  " groups "${entries}")
  _cuda_quirks_quirks_json(entries "${applied}")
  string(SUBSTRING "${entries}" 1 -1 entries)
  _cuda_quirks_toolchain_json(toolchain ${main})
  _cuda_quirks_get(version version)
  _cuda_quirks_get(gpu gpu_report)
  set(
    text
    "{\n  \"schema\": 1,\n  \"version\": \"${version}\",\n  \"toolchain\": {${toolchain}},\n"
  )
  if(NOT gpu STREQUAL "")
    string(APPEND text "  \"gpu\": ${gpu},\n")
  endif()
  string(APPEND text "  \"quirks\": [${entries}\n  ],\n  \"groups\": [${groups}]\n}\n")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Writes that report.
function(_cuda_quirks_write_report)
  _cuda_quirks_report_text(text)
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_write("${work_dir}/report.json" "${text}")
endfunction()
