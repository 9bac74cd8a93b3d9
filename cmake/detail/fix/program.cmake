# Builds the programs of src/, when they are first needed.

# Sets <out> to a hash of the sources in src/, and of the <others>.
function(_cuda_quirks_sources_digest out others)
  _cuda_quirks_get(root root)
  _cuda_quirks_glob(names "${root}/src" "*.*")
  list(TRANSFORM names PREPEND "${root}/src/")
  _cuda_quirks_hash_files(digest "${names};${others}")
  _cuda_quirks_short_hash(digest ${digest})
  set(${out} ${digest} PARENT_SCOPE)
endfunction()

# Sets <out> to the command that builds <program> from the compiler's <arguments>, with the first of
# <compilers> that can.
function(_cuda_quirks_make_command out program arguments compilers)
  _cuda_quirks_get(root root)
  set(
    ${out}
    "/bin/sh;${root}/src/make-program;${program};${arguments};--;${compilers}"
    PARENT_SCOPE
  )
endfunction()

# Sets <out> to the command that builds the launcher's program in <state> with one of <compilers>,
# and <out>_program to that. It runs for a moment and is built often, so it is not optimised.
function(_cuda_quirks_program_command out state compilers)
  _cuda_quirks_get(root root)
  _cuda_quirks_sources_digest(digest "")
  set(program "${state}/program/launcher-${digest}")
  _cuda_quirks_make_command(command "${program}" "${root}/src/main.cpp" "${compilers}")
  set(${out} "${command}" PARENT_SCOPE)
  set(${out}_program "${program}" PARENT_SCOPE)
endfunction()
