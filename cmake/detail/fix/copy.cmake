# Keeps a patched copy of a header library in the build tree.

# Sets <out> to a hash of <origin> and of all that is in the copy <folder>, and <out>_digests to
# the digests of those files.
function(_cuda_quirks_seal out origin folder)
  _cuda_quirks_glob(names "${folder}" "*" RECURSE)
  list(TRANSFORM names PREPEND "${folder}/")
  _cuda_quirks_digests(digests "${names}")
  string(MD5 seal "${origin} ${digests}")
  set(${out} ${seal} PARENT_SCOPE)
  set(${out}_digests "${digests}" PARENT_SCOPE)
endfunction()

# Sets <out> to the folder, called <name> if that is free, of a copy of the library in <home> with
# <patches>, or to nothing if they do not fit; and <out>_state to a record of its excerpt. A copy is
# not made again while it and all that it was made of have the same contents.
function(_cuda_quirks_make_copy out name home patches system)
  list(GET patches 0 first)
  _cuda_quirks_get(root ${first}:root)
  _cuda_quirks_collect(sources "${patches}" diffs)
  _cuda_quirks_collect(files "${patches}" header)
  if(NOT root STREQUAL "")
    _cuda_quirks_library_files(files "${home}")
  endif()
  list(TRANSFORM files PREPEND "${home}/")
  _cuda_quirks_digests(origin "${sources};${files}")
  _cuda_quirks_get(version version)
  string(APPEND origin " ${version} ${patches} ${system}")
  _cuda_quirks_claim_folder(folder ${name} "${patches} ${system}")
  _cuda_quirks_get(work_dir work_dir)
  string(MD5 note "${folder}")
  set(note "${work_dir}/cache/copy-${note}")
  set(text "")
  if(EXISTS "${note}" AND NOT IS_DIRECTORY "${note}" AND NOT root STREQUAL "")
    file(READ "${note}" text LIMIT 1000000)
  endif()
  string(REGEX MATCH "^([0-9a-f]*)\n(.*)$" text "${text}\n")
  set(noted "${CMAKE_MATCH_1}")
  set(excerpt "${CMAKE_MATCH_2}")
  _cuda_quirks_seal(seal "${origin} ${excerpt}" "${folder}")
  set(${out} "" PARENT_SCOPE)
  if(NOT seal STREQUAL noted)
    _cuda_quirks_patch_library(state "${home}" "${patches}")
    _cuda_quirks_get(unfit ${state}:unfit)
    if(NOT unfit STREQUAL "")
      return()
    endif()
    _cuda_quirks_write_copy("${folder}" ${state} "${system}")
    _cuda_quirks_excerpt(excerpt ${state})
    _cuda_quirks_seal(seal "${origin} ${excerpt}\n" "${folder}")
    _cuda_quirks_write("${note}" "${seal}\n${excerpt}")
    string(APPEND excerpt "\n")
  endif()
  # The cached proofs need not hash the copy again.
  _cuda_quirks_append(current_digests "${seal_digests}")
  if(NOT root STREQUAL "")
    _cuda_quirks_append(inputs "${files}")
    list(TRANSFORM files REPLACE "/[^/]*$" "")
    _cuda_quirks_append(inputs "${files}")
  endif()
  _cuda_quirks_record(state excerpt "${excerpt}")
  set(${out} "${folder}" PARENT_SCOPE)
  set(${out}_state ${state} PARENT_SCOPE)
endfunction()

# Sets <out> to the action that puts a copy with <patch> first, for the <copy> that members read: a
# record of its include folder, and whether that is a system one. The copy also gets the patches
# that <toolchain> has for that folder. Sets <out>_problem if no diff fits.
function(_cuda_quirks_patched_copy out patch copy toolchain)
  _cuda_quirks_fields(${copy} folder system)
  _cuda_quirks_fields(${patch} header root)
  _cuda_quirks_get(fixes ${toolchain}:fixes)
  _cuda_quirks_actions_of(earlier "${fixes}" INCLUDE_FIRST)
  set(patches "")
  set(supersedes "")
  foreach(action IN LISTS earlier)
    _cuda_quirks_get(library ${action}:library)
    if(library STREQUAL "${folder}/${root}")
      _cuda_quirks_get(patches ${action}:patches)
      set(supersedes ${action})
    endif()
  endforeach()
  list(APPEND patches ${patch})
  string(REGEX REPLACE "/$" "" home "${folder}/${root}")
  string(REPLACE "${CMAKE_BINARY_DIR}/" "" name "${home}")
  _cuda_quirks_short_hash(name "${name}")
  _cuda_quirks_make_copy(patched patched/${name} "${home}" "${patches}" "${system}")
  set(${out} "" PARENT_SCOPE)
  set(${out}_problem "" PARENT_SCOPE)
  if(patched STREQUAL "")
    set(${out}_problem "no patch fits ${folder}/${header}" PARENT_SCOPE)
    return()
  endif()
  _cuda_quirks_record(
    action
    keyword INCLUDE_FIRST values "${patched}" origin PATCH library "${folder}/${root}"
    original "${folder}" system ${system} patches "${patches}"
    supersedes "${supersedes}" header "${header}" state ${patched_state}
  )
  set(${out} ${action} PARENT_SCOPE)
endfunction()

# Removes the patched copies that are not among <used>: those of proofs, and of earlier configures.
function(_cuda_quirks_prune_copies used)
  _cuda_quirks_get(work_dir work_dir)
  _cuda_quirks_glob(copies "${work_dir}/patched" "*")
  foreach(name IN LISTS copies)
    if(NOT "${work_dir}/patched/${name}" IN_LIST used)
      file(REMOVE_RECURSE "${work_dir}/patched/${name}")
    endif()
  endforeach()
endfunction()

# Sets <out> to the patch of the PATCH <action> of the quirk <id> in <dir>. Its diffs lie there,
# or in patches/<library>/<id> if it ships with the package.
function(_cuda_quirks_patch_of out action id dir)
  _cuda_quirks_get(values ${action}:values)
  list(POP_FRONT values header)
  _cuda_quirks_unshield(affected "${values}")
  string(REGEX MATCH "^[^/]*/" root "${header}")
  _cuda_quirks_get(package root)
  if(dir STREQUAL "${package}/modules/${id}")
    set(dir "${package}/patches/${root}${id}")
  endif()
  _cuda_quirks_glob(diffs "${dir}" "*.diff")
  list(TRANSFORM diffs PREPEND "${dir}/")
  _cuda_quirks_record(
    patch
    header "${header}" affected "${affected}" root "${root}" diffs "${diffs}"
  )
  set(${out} ${patch} PARENT_SCOPE)
endfunction()
