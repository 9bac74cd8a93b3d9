# The catalogue as a configure and explain load it: from the index, with the hooks left for later.

# Sets <out> to a hash of the declarations of the quirks in <folder>.
function(_cuda_quirks_catalogue_digest out folder)
  _cuda_quirks_glob(names "${folder}" "*/quirk.cmake")
  set(digests "${names}")
  foreach(name IN LISTS names)
    file(MD5 "${folder}/${name}" digest)
    string(APPEND digests ${digest})
  endforeach()
  string(MD5 digest "${digests}")
  set(${out} ${digest} PARENT_SCOPE)
endfunction()

# Loads the quirks that ship in <folder> from their index, which costs a configure a tenth of what
# reading them does. The index sets nothing unless it was made from these very declarations.
function(_cuda_quirks_load_index folder)
  _cuda_quirks_catalogue_digest(digest "${folder}")
  include("${folder}/index.txt" OPTIONAL)
  _cuda_quirks_get(ids ids)
  if(ids STREQUAL "")
    _cuda_quirks_load_folders("${folder}" TRUE)
  endif()
endfunction()

# Sets <out> to a hash of the declarations of all quirks that are loaded, and of this version.
function(_cuda_quirks_quirks_digest out)
  _cuda_quirks_get(ids ids)
  list(TRANSFORM ids PREPEND quirk/)
  _cuda_quirks_collect(paths "${ids}" dir)
  list(TRANSFORM paths APPEND /quirk.cmake)
  _cuda_quirks_hash_files(digest "${paths}")
  _cuda_quirks_get(version version)
  set(${out} ${version}-${digest} PARENT_SCOPE)
endfunction()
