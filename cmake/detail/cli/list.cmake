# cuda-quirks list
function(_cuda_quirks_verb_list arguments)
  if(NOT arguments STREQUAL "")
    _cuda_quirks_take(first arguments)
    _cuda_quirks_refuse("list was given '${first}'. It takes no arguments.")
    return()
  endif()
  _cuda_quirks_get(ids ids)
  list(SORT ids)
  set(table "ID                      FIX        AFFECTS\n")
  foreach(id IN LISTS ids)
    _cuda_quirks_get(kind quirk/${id}:KIND)
    _cuda_quirks_describe_affected(affects ${id})
    _cuda_quirks_pad(first "${id}" 24)
    _cuda_quirks_pad(second "${kind}" 11)
    string(APPEND table "${first}${second}${affects}\n")
  endforeach()
  string(
    APPEND table
    "\nopt-in: needs -DCUDA_QUIRKS_ENABLE=<id>. helper: needs a source change. "
    "partial: fixed where that can be proved, else diagnosed. diagnosis: has no fix.\n"
  )
  _cuda_quirks_print("${table}")
endfunction()
