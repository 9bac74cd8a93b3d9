# Patches a header library in memory, and writes the result as a copy.
#
# A patch is a record of: header, as it is included; affected, a regex that its text matches while
# it has the defect; root, the library's own folder within an include folder, with its slash, or
# nothing for a header that stands alone; and diffs, of which those that fit are applied.

# Sets <out> to the text of <header> in the library that is the record <state>. It is empty if the
# library lacks that header.
function(_cuda_quirks_library_text out state header)
  _cuda_quirks_fields(${state} home root changed)
  string(LENGTH "${root}" length)
  string(SUBSTRING "${header}" ${length} -1 name)
  set(text "")
  if(header IN_LIST changed)
    _cuda_quirks_get(text "${state}:text:${header}")
  elseif(EXISTS "${home}/${name}")
    _cuda_quirks_read_header(text "${home}/${name}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <out> to the library <state> with the diff at <path>, or to <state> unless every hunk fits.
function(_cuda_quirks_apply_diff out state path)
  set(${out} ${state} PARENT_SCOPE)
  _cuda_quirks_read_diff(hunks "${path}")
  _cuda_quirks_fields(${state} changed applied)
  foreach(hunk IN LISTS hunks)
    _cuda_quirks_get(header ${hunk}:header)
    _cuda_quirks_library_text(text ${state} "${header}")
    _cuda_quirks_apply_hunk(text "${text}" ${hunk})
    if(NOT text_fits)
      return()
    endif()
    list(APPEND changed "${header}")
    list(APPEND applied ${hunk})
    list(REMOVE_DUPLICATES changed)
    _cuda_quirks_get(all "${state}:hunks:${header}")
    list(APPEND all ${hunk})
    _cuda_quirks_record(
      changes
      changed "${changed}" applied "${applied}" "text:${header}" "${text}"
      "hunks:${header}" "${all}"
    )
    _cuda_quirks_merge(state ${state} ${changes})
  endforeach()
  set(${out} ${state} PARENT_SCOPE)
endfunction()

# Sets <out> to the library in the folder <home> with <patches>: a record of changed, the headers
# that differ; their texts and hunks; applied, the hunks of the last patch; and unfit, the headers
# that still have their defect. <out>_affected says whether any had one.
function(_cuda_quirks_patch_library out home patches)
  list(GET patches 0 first)
  _cuda_quirks_get(root ${first}:root)
  _cuda_quirks_record(state home "${home}" root "${root}")
  set(unfit "")
  set(${out}_affected FALSE PARENT_SCOPE)
  foreach(patch IN LISTS patches)
    _cuda_quirks_fields(${patch} header affected diffs)
    _cuda_quirks_library_text(text ${state} "${header}")
    if(NOT text MATCHES "${affected}")
      continue()
    endif()
    set(${out}_affected TRUE PARENT_SCOPE)
    _cuda_quirks_with(state ${state} applied "")
    foreach(diff IN LISTS diffs)
      _cuda_quirks_apply_diff(state ${state} "${diff}")
    endforeach()
    _cuda_quirks_library_text(text ${state} "${header}")
    if(text MATCHES "${affected}")
      list(APPEND unfit "${header}")
    endif()
  endforeach()
  _cuda_quirks_with(state ${state} unfit "${unfit}")
  set(${out} ${state} PARENT_SCOPE)
endfunction()

# Sets <out> to the paragraphs of the library <state> that its last patch changed.
function(_cuda_quirks_excerpt out state)
  _cuda_quirks_get(hunks ${state}:applied)
  set(excerpt "")
  foreach(hunk IN LISTS hunks)
    _cuda_quirks_fields(${hunk} header new)
    _cuda_quirks_library_text(text ${state} "${header}")
    string(FIND "${text}" "${new}" position)
    if(position GREATER -1 AND NOT new STREQUAL "")
      _cuda_quirks_paragraph(paragraph "${text}" "${new}")
      string(FIND "${excerpt}" "${paragraph}" position)
      if(position EQUAL -1)
        string(APPEND excerpt "${paragraph}")
      endif()
    endif()
  endforeach()
  set(${out} "${excerpt}" PARENT_SCOPE)
endfunction()

# Brings the copy of the library <state> in <folder> up to date, touching only what changes. All of
# it is copied, because its headers may include each other by quoted, relative names.
function(_cuda_quirks_write_copy folder state system)
  _cuda_quirks_fields(${state} home root changed)
  set(headers "${changed}")
  if(NOT root STREQUAL "")
    _cuda_quirks_glob(headers "${home}" "*" RECURSE)
    list(FILTER headers EXCLUDE REGEX "(^|/)\\.|\\.(a|o|so|pyc|png|pdf)$")
    list(TRANSFORM headers PREPEND "${home}/" OUTPUT_VARIABLE files)
    list(TRANSFORM files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    _cuda_quirks_append(inputs "${files};${folders}")
    list(TRANSFORM headers PREPEND "${root}")
  endif()
  _cuda_quirks_keep_only("${folder}" "${headers}")
  # The copy must come first, so it cannot be a system folder. This is as quiet as the original was.
  set(preamble "")
  if(system)
    set(preamble "#ifdef __GNUC__\n#pragma GCC system_header\n#endif\n#line 1\n")
  endif()
  string(ASCII 239 187 191 byte_order_mark)
  foreach(header IN LISTS headers)
    _cuda_quirks_library_text(text ${state} "${header}")
    string(REPLACE "${byte_order_mark}" "" text "${text}")
    _cuda_quirks_write("${folder}/${header}" "${preamble}${text}")
  endforeach()
endfunction()
