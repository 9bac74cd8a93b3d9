# Keeps a patched copy of a header library in the build tree.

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
  _cuda_quirks_patch_library(state "${home}" "${patches}")
  _cuda_quirks_get(unfit ${state}:unfit)
  set(${out} "" PARENT_SCOPE)
  set(${out}_problem "" PARENT_SCOPE)
  if(NOT unfit STREQUAL "")
    set(${out}_problem "no patch fits ${folder}/${header}" PARENT_SCOPE)
    return()
  endif()
  _cuda_quirks_claim_folder(patched patched/${name} "${patches} ${system}")
  _cuda_quirks_write_copy("${patched}" ${state} "${system}")
  _cuda_quirks_record(
    action
    keyword INCLUDE_FIRST values "${patched}" origin PATCH library "${folder}/${root}"
    original "${folder}" system ${system} patches "${patches}"
    supersedes "${supersedes}" header "${header}" state ${state}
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
