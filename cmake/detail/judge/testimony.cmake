# Asks the compiler about a suspect's own sources, with its own flags.
_cuda_quirks_use(judge/needs judge/prove probe/probe)

# Runs <step> on the real <source> of <member>, as <toolchain> of <case> fixes it. Sets <out>,
# <out>_output and <out>_read as _cuda_quirks_probe does, and <out>_folders to its include folders.
function(_cuda_quirks_testify out case toolchain member source step)
  _cuda_quirks_get(id ${case}:quirk)
  _cuda_quirks_get(regex quirk/${id}:FAILS_WITH)
  _cuda_quirks_fields(${toolchain} language kind msvc fixes)
  _cuda_quirks_get(view ${member}:view)
  _cuda_quirks_own_options(options ${view})
  _cuda_quirks_fixes_for(fixes "${fixes}" ${language})
  set(host TRUE)
  if(language STREQUAL "CUDA")
    set(host FALSE)
    set(msvc FALSE)
  endif()
  _cuda_quirks_fixed_options(options "${options}" "${fixes}" FALSE "${msvc}")
  list(
    FILTER options
    EXCLUDE
    REGEX "^(--?W|-Xcompiler[ =]-W|-M|-[xo] |-(dc|dlto|c|ptx|cubin|fatbin)$|-save-temps|--?keep)"
  )
  if(step STREQUAL "compile")
    _cuda_quirks_get(shape ${view}:shape)
    _cuda_quirks_get(list ${shape}:architectures)
    _cuda_quirks_last_values(list "${fixes}" ARCHITECTURES "${list}")
    _cuda_quirks_spell_architectures(architectures "${kind}" "${list}")
    list(APPEND options ${architectures})
  else()
    list(
      FILTER options
      EXCLUDE
      REGEX "^(-gencode|--generate-code|-arch|--gpu-|-code|--(cuda-gpu|offload)-arch)"
    )
  endif()
  if(NOT host AND kind STREQUAL "nvcc")
    list(APPEND options "-x cu")
  elseif(NOT host)
    list(APPEND options "-x cuda")
  endif()
  _cuda_quirks_record(
    trial
    title "${id}: ${source}" fails_with "${regex}" in_place "${source}" step ${step} host ${host}
    options "${options}" own_flags TRUE
  )
  _cuda_quirks_probe(outcome ${toolchain} ${trial})
  _cuda_quirks_folders_in(folders "${options}")
  set(${out} ${outcome} PARENT_SCOPE)
  set(${out}_output "${outcome_output}" PARENT_SCOPE)
  set(${out}_read "${outcome_read}" PARENT_SCOPE)
  set(${out}_folders "${folders}" PARENT_SCOPE)
endfunction()

# Sets <out> to whether any of <files>, named from one of <folders> or alone, matches <regex>.
function(_cuda_quirks_reads_header out files folders regex)
  set(${out} TRUE PARENT_SCOPE)
  # nvcc names its own folder by way of bin/.., which the compiler then repeats.
  string(REGEX REPLACE "/[^/;]+/\\.\\./" "/" files "${files}")
  list(JOIN files ">\n" text)
  string(REGEX REPLACE "[^\n]*/" "<" names "${text}>")
  if(names MATCHES "${regex}")
    return()
  endif()
  foreach(folder IN LISTS folders)
    string(REPLACE "\n${folder}/" "\n<" names "\n${text}>")
    if(names MATCHES "${regex}")
      return()
    endif()
  endforeach()
  set(${out} FALSE PARENT_SCOPE)
endfunction()

# Sets <out> to "yes", "no" or "maybe": whether the compiler finds that <source> of <member> fails
# as the quirk expects, where <how> is its CONFIRM, or else that it reads a header of <regex>.
# <out>_step is the step that showed it.
function(_cuda_quirks_cross_examine out case member source regex how)
  _cuda_quirks_get(toolchain ${case}:toolchain)
  _cuda_quirks_get(language ${toolchain}:language)
  set(steps host-reads)
  if(how STREQUAL "compile")
    set(steps compile)
  elseif(language STREQUAL "CUDA")
    list(APPEND steps device-reads)
  endif()
  set(answer no)
  foreach(step IN LISTS steps)
    _cuda_quirks_testify(outcome ${case} ${toolchain} ${member} "${source}" ${step})
    string(COMPARE EQUAL ${outcome} defect shown)
    if(how STREQUAL "")
      _cuda_quirks_fact(folders ${toolchain} search_path)
      string(REGEX MATCHALL "error: [^\n;]+: No such file" missing "${outcome_output}")
      list(TRANSFORM missing REPLACE "^error: (.*): No such file$" "/\\1")
      _cuda_quirks_reads_header(
        shown
        "${outcome_read};${missing}"
        "${outcome_folders};${folders};"
        "${regex}"
      )
    endif()
    if(shown)
      set(answer yes)
      set(${out}_step ${step} PARENT_SCOPE)
      break()
    elseif(outcome STREQUAL "other" OR outcome_output MATCHES "No such file")
      set(answer maybe)
    endif()
  endforeach()
  set(${out} ${answer} PARENT_SCOPE)
endfunction()

# A partial fix may serve one source and not the next. Sets <out> to "defect", and <out>_output, if
# one of the suspects of such a <case> still fails on the fixed <toolchain>; or else to "pass".
function(_cuda_quirks_hear_the_rest out case toolchain)
  _cuda_quirks_fields(${case} quirk members)
  _cuda_quirks_fields(quirk/${quirk} KIND INCLUDING)
  set(${out} pass PARENT_SCOPE)
  if(NOT KIND STREQUAL "partial" OR INCLUDING STREQUAL "")
    return()
  endif()
  list(JOIN INCLUDING "|" regex)
  _cuda_quirks_unshield(regex "${regex}")
  _cuda_quirks_inquire(suspects ${case} suspects "${members}" "${regex}")
  foreach(suspect IN LISTS suspects)
    _cuda_quirks_fields(${suspect} members sources)
    list(GET members 0 member)
    foreach(source IN LISTS sources)
      _cuda_quirks_testify(outcome ${case} ${toolchain} ${member} "${source}" compile)
      if(outcome STREQUAL "defect")
        set(${out} defect PARENT_SCOPE)
        set(${out}_output "${outcome_output}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

# Sets <out> to the verdict "absent" if the hardest form of the reproducer of <case> passes.
function(_cuda_quirks_clear_toolchain out case)
  _cuda_quirks_fields(${case} quirk toolchain inspected)
  _cuda_quirks_get(variant quirk/${quirk}:VARIANT)
  _cuda_quirks_probing(probing ${case})
  set(verdict "")
  if(probing AND NOT inspected)
    if(NOT variant STREQUAL "")
      _cuda_quirks_fork(case ${case} variant TRUE)
    endif()
    _cuda_quirks_attempt(outcome ${case} ${toolchain} "")
    if(outcome STREQUAL "pass")
      _cuda_quirks_verdict(verdict ${case} absent probe "the reproducer passes")
    endif()
  endif()
  set(${out} "${verdict}" PARENT_SCOPE)
endfunction()
