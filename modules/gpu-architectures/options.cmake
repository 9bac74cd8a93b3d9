# The rules for nvcc's own options for architectures, as pure functions. An option here is a
# -gencode, or an -arch with its -code if it has one.

# Sets <out> to the -gencode options for <entries>, as a shell line. Code that can is built from the
# virtual architecture <base>, if one is given; <real> is "sm" or "lto".
function(_quirk_arch_spell out entries base real)
  set(bases "")
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "^(([0-9]+)[af]?)(.*)$" entry "${entry}")
    set(name ${CMAKE_MATCH_1})
    set(kind "${CMAKE_MATCH_3}")
    set(from ${name})
    if(base LESS_EQUAL name AND name STREQUAL CMAKE_MATCH_2)
      set(from ${base})
    endif()
    if(NOT from IN_LIST bases)
      list(APPEND bases ${from})
      set(codes_${from} "")
    endif()
    if(NOT kind STREQUAL "-virtual")
      list(APPEND codes_${from} ${real}_${name})
    endif()
    if(NOT kind STREQUAL "-real")
      list(APPEND codes_${from} compute_${from})
    endif()
  endforeach()
  set(options "")
  foreach(from IN LISTS bases)
    list(REMOVE_DUPLICATES codes_${from})
    list(JOIN codes_${from} "," codes)
    string(REGEX REPLACE ".+,.+" "[\\0]" codes "${codes}")
    list(APPEND options "-gencode=arch=compute_${from},code=${codes}")
  endforeach()
  list(JOIN options " " options)
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Sets <out> to the entries that <option> builds, and <out>_base to its virtual architecture.
function(_quirk_arch_entries_of out option)
  string(REGEX MATCHALL "(sm|compute|lto)_[0-9]+[af]?" codes "${option}")
  list(POP_FRONT codes virtual)
  string(REGEX REPLACE ".*_" "" base "${virtual}")
  if(codes STREQUAL "" AND NOT base STREQUAL "")
    set(codes ${virtual} compute_${base})
  endif()
  list(TRANSFORM codes REPLACE "^(sm|lto)_(.*)$" "\\2-real")
  list(TRANSFORM codes REPLACE "^compute_(.*)$" "\\1-virtual")
  set(${out} "${codes}" PARENT_SCOPE)
  set(${out}_base "${base}" PARENT_SCOPE)
endfunction()

# Sets <out> to the options that build <entries> in the form of <option>, which may be the only one
# that -dlto or -cubin accepts. Code that can is built from the virtual architecture <base>, if one
# is given.
function(_quirk_arch_respell out option entries base)
  set(real sm)
  if(option MATCHES "lto_")
    set(real lto)
  endif()
  string(REGEX MATCHALL "[0-9]+[af]?" names "${entries}")
  list(REMOVE_DUPLICATES names)
  if(
    option MATCHES "^(-arch|--gpu-architecture)[= ](sm|compute)_[^ ]+$"
    AND names MATCHES "^[^;]+$"
  )
    string(REGEX MATCH "sm_" machine_code "${option}")
    set(new -arch=compute_${names})
    if(machine_code AND NOT entries MATCHES "^[^;]+-virtual$")
      set(new -arch=sm_${names})
    endif()
  else()
    _quirk_arch_spell(new "${entries}" "${base}" ${real})
    if(NOT option MATCHES "^--?gen" AND NOT new MATCHES " ")
      string(
        REGEX REPLACE "^-gencode=arch=([^,]+),code=[[]?([^]]*)]?$"
        "-arch=\\1 -code=\\2"
        new
        "${new}"
      )
    endif()
  endif()
  set(${out} "${new}" PARENT_SCOPE)
endfunction()

# Sets <out> to what replaces the raw <option>: itself, other options, or nothing; and <out>_notes.
# It is repaired on its own, as it may serve targets with other lists.
function(_quirk_arch_repair_option out option known gpus)
  set(${out} "${option}" PARENT_SCOPE)
  set(${out}_notes "" PARENT_SCOPE)
  _quirk_arch_entries_of(codes "${option}")
  string(REGEX MATCHALL "[0-9]+[af]?" unknown "${codes};${codes_base}")
  list(REMOVE_ITEM unknown ${known} "")
  if(unknown STREQUAL "")
    return()
  endif()
  _quirk_arch_tidy(codes "${codes}")
  _quirk_arch_repair(entries "${codes}" "${known}" "${gpus}")
  if(entries_notes STREQUAL "")
    set(
      entries_notes
      "'${option}' is built from newer PTX, as this nvcc has no compute_${codes_base}."
    )
  endif()
  if(NOT codes_base IN_LIST known)
    set(codes_base "")
  endif()
  _quirk_arch_respell(new "${option}" "${entries}" "${codes_base}")
  set(${out} "${new}" PARENT_SCOPE)
  set(${out}_notes "${entries_notes}" PARENT_SCOPE)
endfunction()
