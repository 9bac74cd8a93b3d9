# Finds the quirks, stores their declarations, checks what they say of each other, and puts them in
# order.
_cuda_quirks_use(catalogue/check)

# Sets <out> to the stages in order, and <out>_early to those that need no target.
function(_cuda_quirks_stages out)
  set(early "locate;command-line;headers;host;libc;stdlib")
  set(${out} "${early};source;link;runtime" PARENT_SCOPE)
  set(${out}_early "${early}" PARENT_SCOPE)
endfunction()

# Loads the quirk <id> from <dir>, unless it is loaded. One that ships with the package is
# <trusted>: the tests check those, and a configure only where one is plainly incomplete.
function(_cuda_quirks_load_quirk id dir trusted)
  get_property(taken GLOBAL PROPERTY "cuda_quirks:quirk/${id}:dir" SET)
  if(taken)
    _cuda_quirks_get(other quirk/${id}:dir)
    file(REAL_PATH "${other}" first)
    file(REAL_PATH "${dir}" second)
    if(NOT first STREQUAL second)
      _cuda_quirks_fail(
        "the id '${id}' is a duplicate: ${other} and ${dir} both have it. Rename one."
      )
    endif()
    return()
  elseif(NOT id MATCHES "^[a-z0-9]+([-_][a-z0-9]+)*$")
    _cuda_quirks_fail(
      "the folder ${dir} gives the id '${id}'. Use lower case letters, digits and -."
    )
  endif()
  set_property(GLOBAL PROPERTY cuda_quirks:quirk/${id}:dir "${dir}")
  set_property(GLOBAL PROPERTY cuda_quirks:loading ${id})
  _cuda_quirks_read_quirk("${dir}" FALSE)
  if(NOT trusted OR NOT EXISTS "${dir}/manual.md")
    _cuda_quirks_check_quirk(${id})
  endif()
  set_property(GLOBAL APPEND PROPERTY cuda_quirks:ids ${id})
  if(IS_DIRECTORY "${dir}/include")
    _cuda_quirks_append(header_dirs "${dir}/include")
  endif()
endfunction()

# Stores what the judge asks of all quirks at once:
#   ahead_ids          Those that declare something AHEAD
#   cuda_only_ids      Those that can be probed, but not without a CUDA compiler
#   languages_of_ids   "<id> <language>..." for each
#   gate_lines         "<id>|<fact> <range>|...|" for each cuda_quirks_affects. A ? stands for what
#                      facts alone do not settle, and a - for a quirk that only a log can show
#   gate_facts         The facts among those that two toolchains with one compiler may differ in
function(_cuda_quirks_tabulate)
  _cuda_quirks_get(ids ids)
  set(ahead "")
  set(cuda_only "")
  set(languages "")
  set(lines "")
  foreach(id IN LISTS ids)
    _cuda_quirks_fields(quirk/${id} LANGUAGES AHEAD FILES SELECT SILENT HOST alternatives)
    list(JOIN LANGUAGES " " own)
    list(APPEND languages "${id} ${own}")
    if(NOT AHEAD STREQUAL "")
      list(APPEND ahead ${id})
    endif()
    if(NOT "${FILES}${SELECT}" STREQUAL "" AND NOT HOST AND NOT LANGUAGES MATCHES "CXX")
      list(APPEND cuda_only ${id})
    endif()
    string(REGEX REPLACE "([^ ;]+ [^ ;]+) ?" "\\1|" alternatives "${alternatives}")
    list(TRANSFORM alternatives PREPEND "${id}|")
    if("${FILES}${SELECT}" STREQUAL "")
      set(alternatives "${id}|-|")
    elseif(LANGUAGES STREQUAL "CXX")
      set(alternatives "${id}|?|")
    elseif(NOT SILENT STREQUAL "")
      list(APPEND alternatives "${id}|?|")
    elseif(alternatives STREQUAL "")
      set(alternatives "${id}|")
    endif()
    list(APPEND lines ${alternatives})
  endforeach()
  list(TRANSFORM languages REPLACE " $" " CUDA")
  string(
    REGEX MATCHALL "[|](toolkit|system|la[ny]|cxx_|pointer_size|runnable)[a-z_]*"
    facts
    "${lines}"
  )
  string(REPLACE "|" "" facts "${facts}")
  list(REMOVE_DUPLICATES facts)
  _cuda_quirks_set(ahead_ids "${ahead}")
  _cuda_quirks_set(cuda_only_ids "${cuda_only}")
  _cuda_quirks_set(languages_of_ids "${languages}")
  _cuda_quirks_set(gate_lines "${lines}")
  _cuda_quirks_set(gate_facts "${facts}")
endfunction()

# Stores the ids in order: by stage, then after those that each names with AFTER, then by name. Also
# those of each stage, and the early ones.
function(_cuda_quirks_put_in_order)
  _cuda_quirks_stages(stages)
  _cuda_quirks_get(ids ids)
  list(SORT ids)
  foreach(stage IN LISTS stages)
    set(of_${stage} "")
  endforeach()
  foreach(id IN LISTS ids)
    _cuda_quirks_fields(quirk/${id} STAGE AFTER)
    set(after_${id} "${AFTER}")
    list(APPEND of_${STAGE} ${id})
  endforeach()
  set(ordered "")
  foreach(stage IN LISTS stages)
    set(waiting "${of_${stage}}")
    set(own "")
    while(NOT waiting STREQUAL "")
      set(before "${waiting}")
      foreach(id IN LISTS before)
        list(REMOVE_ITEM after_${id} ${ordered} ${own} "")
        if(after_${id} STREQUAL "")
          list(APPEND own ${id})
        endif()
      endforeach()
      list(REMOVE_ITEM waiting ${own} "")
      if(waiting STREQUAL before)
        list(GET waiting 0 id)
        _cuda_quirks_check_ids("${id}: AFTER" "${after_${id}}")
        _cuda_quirks_fail(
          "${id} is AFTER ${after_${id}}, which cannot come first. Check STAGE and AFTER."
        )
      endif()
    endwhile()
    list(APPEND ordered ${own})
    _cuda_quirks_set(ids:${stage} "${own}")
    if(stage IN_LIST stages_early)
      set(early "${ordered}")
    endif()
  endforeach()
  _cuda_quirks_set(ids "${ordered}")
  _cuda_quirks_set(early_ids "${early}")
endfunction()

# Loads every quirk in <folders> that is not loaded yet. A folder may be one quirk, or hold several.
function(_cuda_quirks_load_folders folders trusted)
  _cuda_quirks_first_time(first "loaded:${folders}")
  if(NOT first)
    return()
  endif()
  set(loaded "")
  foreach(folder IN LISTS folders)
    _cuda_quirks_glob(names "${folder}" "*/quirk.cmake")
    list(TRANSFORM names REPLACE "/quirk\\.cmake$" "")
    if(EXISTS "${folder}/quirk.cmake")
      cmake_path(GET folder FILENAME names)
      cmake_path(GET folder PARENT_PATH folder)
    endif()
    foreach(id IN LISTS names)
      _cuda_quirks_load_quirk("${id}" "${folder}/${id}" ${trusted})
    endforeach()
    list(APPEND loaded ${names})
  endforeach()
  _cuda_quirks_set(loading "")
  _cuda_quirks_put_in_order()
  _cuda_quirks_tabulate()
  foreach(id IN LISTS loaded)
    if(trusted)
      break()
    endif()
    _cuda_quirks_fields(quirk/${id} ENABLED_WITH STANDS_IN_FOR)
    list(APPEND ENABLED_WITH ${STANDS_IN_FOR})
    _cuda_quirks_check_ids(${id} "${ENABLED_WITH}")
  endforeach()
endfunction()

# Stores the <words> of <command> as fields of the quirk that is being loaded. A keyword without
# values is stored as TRUE, and one that is repeated has all its values.
function(_cuda_quirks_store_words command grammar words)
  _cuda_quirks_get(id loading)
  if(id STREQUAL "" OR words MATCHES "]===]")
    _cuda_quirks_fail(
      "${command} belongs in the quirk.cmake of a folder on CUDA_QUIRKS_PATH, and takes no ]===]."
    )
  endif()
  _cuda_quirks_split_clauses(lines "${id}: ${command}" "${grammar}" "${words}")
  # One call of set_property for each line. Bracket arguments keep its text as it is.
  string(ASCII 1 gap)
  string(REGEX REPLACE "(^|;)(BLOCKING|HOST)(;|$)" "\\1\\2${gap}TRUE\\3" code "${lines}")
  set(call "]===])\nset_property(GLOBAL APPEND PROPERTY cuda_quirks:quirk/${id}:")
  string(REGEX REPLACE ";([A-Z_]+)${gap}" "${call}\\1 [===[\n" code ";${code}")
  string(REPLACE "${gap}" ";" code "${code}")
  cmake_language(EVAL CODE "set(code [===[${code}]===])")
  string(
    ASCII 91 28 45 31 93
    shields
  )
  if(words MATCHES "${shields}")
    foreach(
      keyword
      IN
      ITEMS SUMMARY REMEDY WHERE INSPECTION FAILS_WITH GIVEN LINKING MAY_LINK CONTAINING
    )
      _cuda_quirks_get(text quirk/${id}:${keyword})
      _cuda_quirks_unshield(text "${text}")
      _cuda_quirks_set(quirk/${id}:${keyword} "${text}")
    endforeach()
  endif()
endfunction()

# Sets <out> to the grammar of cuda_quirks_define, and <out>_reproducer to that of
# cuda_quirks_reproducer.
function(_cuda_quirks_declaration_grammars out)
  set(one "API|KIND|STAGE|SUMMARY|REMEDY|WHERE|UNLESS|ENABLED_WITH|STANDS_IN_FOR")
  set(${out} "BLOCKING;${one}|GATE|SELECT|PROPOSE;AHEAD;-;AFTER|SIGNATURES|SILENT;-" PARENT_SCOPE)
  set(one "FAILS_WITH|INSPECTION|STEP|CONTAINING|CLUES|CONFIRM|GIVEN|LINKING|MAY_LINK")
  set(many "FILES|OPTIONS|LIBRARIES|EXAMPLE|LANGUAGES|INCLUDING|READS")
  set(${out}_reproducer "HOST;${one};VARIANT;-;${many};-" PARENT_SCOPE)
endfunction()
