# Writes the catalogue page from the modules:  cmake -P tools/catalogue.cmake -- docs/catalogue.md
cmake_minimum_required(VERSION 3.22...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CudaQuirks.cmake")
if(NOT CMAKE_ARGC EQUAL 5)
  message(FATAL_ERROR "Use: cmake -P tools/catalogue.cmake -- <page>")
endif()

_cuda_quirks_get(ids ids)
list(SORT ids)
set(table "")
set(entries "")
foreach(id IN LISTS ids)
  _cuda_quirks_fields(quirk/${id} SUMMARY KIND REMEDY INSPECTION dir)
  _cuda_quirks_describe_affected(AFFECTS ${id})
  foreach(keyword IN ITEMS SUMMARY AFFECTS REMEDY)
    string(REGEX REPLACE "([_<])" "\\\\\\1" text_${keyword} "${${keyword}}")
  endforeach()
  file(READ "${dir}/manual.md" manual)
  if(NOT INSPECTION STREQUAL "")
    string(APPEND manual "- **Shown by inspection,** not by a failing reproducer. ${INSPECTION}\n")
  endif()
  string(REGEX MATCH "\\*\\*Error:\\*\\* ([^\n]*)" error "${manual}")
  string(REPLACE "|" "\\|" error "${CMAKE_MATCH_1}")
  string(APPEND table "| ${error} | [${id}](#${id}) | ${KIND} |\n")
  string(APPEND entries "\n## ${id}\n\n${text_SUMMARY}.\n\n- **Affects:** ${text_AFFECTS}\n")
  string(APPEND entries "${manual}- **Other remedies:** ${text_REMEDY}\n")
endforeach()
file(
  WRITE "${CMAKE_ARGV4}"
  "# Catalogue

Search this table for your error, or let `cuda-quirks explain` read the log.

| Error | Quirk | Fix |
|---|---|---|
${table}
An *automatic* fix needs nothing more. An *opt-in* fix changes meaning or ABI, and needs
`-DCUDA_QUIRKS_ENABLE=<id>`. A *helper* needs a source change. A *partial* one is fixed where that
can be proved, and otherwise diagnosed. A *diagnosis* has no fix. \"Reproduced\" means seen on that
real toolchain, on x86-64 Linux unless it says otherwise; \"reported\" means read in others' reports
only. This page is written from `modules/` by `cmake -P tools/catalogue.cmake -- docs/catalogue.md`.
${entries}"
)
