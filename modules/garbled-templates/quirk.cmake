cuda_quirks_define(
  API 1
  KIND automatic
  STAGE source
  SILENT
    "enum[[:space:]]+((class|struct)[[:space:]][^;{}(),]*|[^;{}(),:]*:[^;{}(),]*);"
    "([.]|->)[[:space:]]*operator[[:space:]]+[A-Za-z_:][^;{}()]*[(] *[)]"
    "::[[:space:]]*operator[[:space:]]+[A-Za-z_:][^;{}()]*[(] *[)] *[-+*/%;,)?:<>=!|.]"
    "virtual[[:alnum:][:space:]_]*operator[[:space:]]+[A-Za-z_:][^;{}()]*[(] *(void)? *[)]"
  AFTER opaque-enum-cast
  SUMMARY
    "nvcc garbles templates for the host compiler, which then refuses them or calls the \
wrong function"
  REMEDY
    "Give every CUDA source the repair with -DCUDA_QUIRKS_ENABLE=garbled-templates, or one \
target with cuda_quirks_apply(<target> QUIRKS garbled-templates)."
  SIGNATURES
    "typename: using template type parameter .* after .*typename"
    "non-class: request for member [^ ]*(_II|__T)[0-9]+[^ ]* in non-class type"
    "namespace: is not a class or namespace [|].*[.>]operator "
    "members: cannot be used prior to .* has no members .*[.>]operator "
    "template-name: expected template-name before .* [|].*operator typename"
  SELECT garbled_templates_select
)
cuda_quirks_affects(compiler nvcc system Linux cuda ..12.2)
cuda_quirks_affects(compiler nvcc system Linux gcc ..12)
cuda_quirks_affects(compiler nvcc system Linux clang 3..)
cuda_quirks_affects(compiler nvcc system Linux cuda 13.3..13.4)
cuda_quirks_reproducer(
  probe.cu
  STEP run
  FAILS_WITH "nvcc garbled|probe.cu[^\n]* expected template-name before|after [^ ]*typename"
)
cuda_quirks_fix(
  REPAIR repair.cpp nvcc=@cuda@ gcc=@gcc@
  SAYS "what nvcc writes for the host compiler is repaired, in @members@"
)

# Sets <out> to the matches of <regex> in the sources, and only in the project's own if OWN follows.
# pybind11's shapes have patches.
function(garbled_templates_find out case regex)
  cuda_quirks_ask(found ${case} TEXT "${regex}" "/pybind11/(detail/)?[a-z_]+[.]h$" ${ARGN})
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Suspects the sources that read text of <regex>, if the files to search have any. OWN may follow.
function(garbled_templates_suspect case regex)
  garbled_templates_find(found ${case} "${regex}" ${ARGN})
  if(NOT found STREQUAL "")
    cuda_quirks_answer(${case} CONTAINING "${regex}")
  endif()
endfunction()

# Sets <out> to a regex for the <names>. Hundreds of them would be slower than any name.
function(garbled_templates_any_of out names)
  list(REMOVE_DUPLICATES names)
  list(LENGTH names count)
  list(JOIN names "|" regex)
  if(count GREATER 200)
    set(regex "[A-Za-z0-9_]+")
  endif()
  set(${out} "(${regex})" PARENT_SCOPE)
endfunction()

# Suspects the templates that have a parameter of an enum which is declared ahead somewhere.
function(garbled_templates_suspect_enums case)
  set(gap "[ \t\r\n]")
  set(words "[]A-Za-z0-9_ \t\r\n[]+")
  set(base ":${gap}*[:A-Za-z_][^;{}()]*")
  garbled_templates_find(names ${case} "enum${gap}+((class|struct)${words}|${words}${base});")
  if(names STREQUAL "")
    return()
  endif()
  list(TRANSFORM names REPLACE "^[^:]*${gap}([A-Za-z0-9_]+)${gap}*(:.*)?$" "\\1")
  list(FILTER names INCLUDE REGEX "^[A-Za-z0-9_]+$")
  garbled_templates_any_of(name "${names}")
  set(type "[A-Za-z0-9_: ]*${name}")
  garbled_templates_find(renamed ${case} "using ${words}=${gap}*${type} *;")
  garbled_templates_find(defined ${case} "typedef ${type} ${words};")
  list(TRANSFORM renamed REPLACE "^using +([A-Za-z0-9_]+).*$" "\\1")
  list(TRANSFORM defined REPLACE "^.* ([A-Za-z0-9_]+) *$" "\\1")
  list(APPEND names ${renamed} ${defined})
  list(FILTER names INCLUDE REGEX "^[A-Za-z0-9_]+$")
  garbled_templates_any_of(name "${names}")
  set(parameter "([^;{(]*[ \t\n<,:])?${name}[ \t\r\n.,>]")
  garbled_templates_suspect(${case} "template${gap}*<${parameter}")
endfunction()

# Suspects conversion operators that are called by name, where nvcc adds a qualifier. Without a
# virtual one the defect is an error. Few calls have it, so a library's are not worth the wait, and
# on a <recent> toolchain none is.
function(garbled_templates_suspect_calls case recent)
  set(name "operator[ \t\r\n]+[A-Za-z_:]")
  set(call "[ \t\r\n]*${name}[^;{}()]*[(] *[)]")
  set(virtual "virtual[A-Za-z0-9_ \t\r\n]*${name}[^;{}()]*[(] *(void)? *[)]")
  garbled_templates_find(virtuals ${case} "${virtual}")
  if(NOT virtuals STREQUAL "")
    foreach(before IN ITEMS "\\." "->" return "[-+*/=(,?&|!<]")
      garbled_templates_find(calls ${case} "${before}${call}")
      if(NOT calls STREQUAL "")
        cuda_quirks_answer(${case} CONTAINING "${before}${call}" CONTAINING "${virtual}")
      endif()
    endforeach()
  elseif(NOT recent)
    garbled_templates_suspect(${case} "\\.${call}" OWN)
    garbled_templates_suspect(${case} "->${call}" OWN)
    set(type "typename[^;{}()]*template[^;{}()]*")
    garbled_templates_suspect(${case} "operator[ \t\r\n]+${type}[(] *[)] *[;,)]")
  endif()
endfunction()

# Suspects the qualified uses of alias templates that stand for a parameter of theirs. OWN may
# follow, for an nvcc that every library has long met.
function(garbled_templates_suspect_aliases case)
  set(gap "[ \t\r\n]*")
  set(word "([A-Za-z0-9_]+)")
  set(alias "template${gap}(<[^;{}()]*>)${gap}using +${word}${gap}=${gap}(const +)?${word}")
  garbled_templates_find(declarations ${case} "${alias}( +const)?${gap};" ${ARGN})
  set(names "")
  foreach(declaration IN LISTS declarations)
    if(declaration MATCHES "${alias}")
      set(name ${CMAKE_MATCH_2})
      if(CMAKE_MATCH_1 MATCHES " ${CMAKE_MATCH_4}[ \t\r\n,>=]")
        list(APPEND names ${name})
      endif()
    endif()
  endforeach()
  if(NOT names STREQUAL "")
    garbled_templates_any_of(name "${names}")
    garbled_templates_suspect(${case} "::${gap}(template +)?${name}${gap}<" ${ARGN})
  endif()
endfunction()

# Looks for the shapes that this toolchain garbles. The repair itself then says who is affected.
function(garbled_templates_select case)
  cuda_quirks_fact(${case} cuda gcc runnable subject)
  if(cuda VERSION_GREATER_EQUAL 11.3 AND cuda VERSION_LESS 12.0)
    garbled_templates_suspect_enums(${case})
  endif()
  # A command that has this error is compiled again.
  if(NOT gcc OR subject STREQUAL "command")
  elseif(cuda VERSION_LESS 12.8)
    garbled_templates_suspect_aliases(${case} OWN)
  elseif(NOT cuda MATCHES "^(12|13[.][01245])[.]")
    garbled_templates_suspect_aliases(${case})
  endif()
  if(cuda VERSION_LESS 12.2)
    garbled_templates_suspect_calls(${case} FALSE)
  elseif(NOT gcc VERSION_GREATER_EQUAL 12)
    garbled_templates_suspect_calls(${case} TRUE)
  else()
    # The call of a qualified one goes on with its expression, and a definition with a word or body.
    set(call "::[ \t\r\n]*operator[ \t\r\n]+[A-Za-z_:][^;{}()]*[(] *[)] *[-+*/%;,)?:<>=!|.]")
    garbled_templates_suspect(${case} "${call}")
  endif()
  cuda_quirks_answer(${case} EXAMINE)
  if(NOT runnable)
    cuda_quirks_answer(${case} UNPROBED)
  endif()
endfunction()
