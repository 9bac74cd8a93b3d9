# The rules for lists of architectures, as pure functions. <known> is what nvcc accepts: the plain
# numbers first and rising, then those with a suffix.
#
# A repaired list runs on every GPU that the original ran on and that this toolkit supports.

# Sets <out> to the architecture <number> with the GPUs that have it.
function(_quirk_arch_describe out number)
  set(
    families
    "0=Fermi and older"
    "30=Kepler: K20, K40, K80"
    "50=Maxwell: M40, GTX 900"
    "60=Pascal: P100, GTX 10"
    "70=Volta: V100, Xavier"
    "75=Turing: T4, RTX 20"
    "80=Ampere: A100, RTX 30, Orin"
    "89=Ada: L4, L40, RTX 40"
    "90=Hopper: H100, H200"
    "100=Blackwell: B200"
    "101=Blackwell: Thor"
    "103=Blackwell: B300"
    "110=Blackwell: Thor"
    "120=Blackwell: RTX 50"
    "130=newer than Blackwell"
  )
  foreach(family IN LISTS families)
    if(family MATCHES "^([0-9]+)=(.*)$" AND number GREATER_EQUAL CMAKE_MATCH_1)
      set(${out} "${number} (${CMAKE_MATCH_2})" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Sets <out> to the GPUs of <known> that the code of <entries> runs on, with 9999 for those to come.
# Machine code serves the rest of its major version, and PTX every newer GPU; with the suffix a,
# only its own, and with f, only its family.
function(_quirk_arch_served out entries known)
  list(FILTER known INCLUDE REGEX "^[0-9]+$")
  set(served "")
  foreach(entry IN LISTS entries)
    if(NOT entry MATCHES "^(([0-9]+)[0-9])([af]?)(-real|-virtual)?$")
      continue()
    endif()
    set(last "${CMAKE_MATCH_2}9")
    if("${CMAKE_MATCH_3}" STREQUAL "a")
      set(last ${CMAKE_MATCH_1})
    elseif("${CMAKE_MATCH_3}" STREQUAL "" AND NOT "${CMAKE_MATCH_4}" STREQUAL "-real")
      set(last 9999)
    endif()
    foreach(gpu IN LISTS known ITEMS 9999)
      if(gpu GREATER_EQUAL CMAKE_MATCH_1 AND gpu LESS_EQUAL last)
        list(APPEND served ${gpu})
      endif()
    endforeach()
  endforeach()
  set(${out} "${served}" PARENT_SCOPE)
endfunction()

# Sets <out> to machine code for every architecture in <known>, or for the first of each major
# version if <word> is all-major, with PTX for the last.
function(_quirk_arch_expand out word known)
  list(FILTER known INCLUDE REGEX "^[0-9]+$")
  set(chosen "")
  set(last_major "")
  foreach(number IN LISTS known)
    math(EXPR major "${number} / 10")
    if(word STREQUAL "all" OR NOT major STREQUAL last_major)
      list(APPEND chosen ${number}-real)
    endif()
    set(last_major ${major})
  endforeach()
  string(REGEX REPLACE "-real$" "" chosen "${chosen}")
  set(${out} "${chosen}" PARENT_SCOPE)
endfunction()

# Sets <out> to what stands for the <entry> that nvcc does not have, and <out>_note to what that
# costs. <kept> are the entries that stay, whose GPUs need nothing more.
function(_quirk_arch_stand_in out entry kept known)
  string(REGEX MATCH "^([0-9]+)([af]?)(.*)$" entry "${entry}")
  set(number ${CMAKE_MATCH_1})
  set(suffix "${CMAKE_MATCH_2}")
  set(kind "${CMAKE_MATCH_3}")
  _quirk_arch_describe(name ${number})
  set(nearest "")
  foreach(candidate IN LISTS known)
    if(candidate MATCHES "^[0-9]+$" AND candidate LESS_EQUAL number)
      set(nearest ${candidate})
    endif()
  endforeach()
  set(renamed none)
  if(" 101=110 110=101" MATCHES " ${number}=([0-9]+)")
    set(renamed ${CMAKE_MATCH_1})
  endif()

  if(renamed IN_LIST known AND NOT number IN_LIST known)
    if(NOT "${renamed}${suffix}" IN_LIST known)
      set(suffix "")
    endif()
    set(new ${renamed}${suffix}${kind})
    set(note "architecture ${name} became ${renamed}${suffix}, which is this nvcc's name for it.")
  elseif(nearest STREQUAL number)
    set(new ${number}${kind})
    set(
      note
      "${entry} became ${name}, because this nvcc does not have the suffix. Code that needs its \
extra instructions needs a newer toolkit."
    )
  elseif(NOT nearest STREQUAL "")
    set(new ${nearest}-virtual)
    set(
      note
      "architecture @(${name})@ became PTX for ${nearest}, because this nvcc does not have it. \
Those \
GPUs will compile it at first use."
    )
  else()
    set(new "")
    set(
      note
      "architecture @(${name})@ was dropped, because this nvcc no longer has it. The program will \
not \
run on those GPUs: they need an older toolkit."
    )
  endif()
  # Its code may have served newer GPUs too, which nothing else in the list does.
  _quirk_arch_served(lost ${entry} "${known}")
  _quirk_arch_served(served "${kept};${new}" "${known}")
  list(REMOVE_ITEM lost ${served} 0)
  if(NOT lost STREQUAL "")
    list(GET lost 0 first)
    if(first EQUAL 9999)
      set(first ${nearest})
      set(kind -virtual)
    endif()
    list(APPEND new ${first}${kind})
    _quirk_arch_describe(name ${first})
    list(APPEND note "that code also served @(${name})@, which is built in its place.")
  endif()
  set(${out} "${new}" PARENT_SCOPE)
  set(${out}_note "${note}" PARENT_SCOPE)
endfunction()

# Sets <out> to the list <entries> with only what nvcc has, and <out>_notes to what that costs. It
# is empty if none of the code ran on a GPU that this toolkit supports.
function(_quirk_arch_repair out entries known)
  set(kept "")
  set(unknown "")
  foreach(entry IN LISTS entries)
    if(entry MATCHES "^([0-9]+[0-9][af]?)(-real|-virtual)?$" AND NOT CMAKE_MATCH_1 IN_LIST known)
      list(APPEND unknown ${entry})
    else()
      list(APPEND kept ${entry})
    endif()
  endforeach()
  set(result "")
  set(notes "")
  foreach(entry IN LISTS entries)
    set(new ${entry})
    if(entry IN_LIST unknown)
      _quirk_arch_stand_in(new ${entry} "${kept}" "${known}")
      list(APPEND kept ${new})
      list(APPEND notes "${new_note}")
    endif()
    list(APPEND result ${new})
  endforeach()
  if(NOT unknown STREQUAL "")
    list(REMOVE_DUPLICATES result)
    foreach(entry IN LISTS result)
      list(REMOVE_ITEM result ${entry}-real ${entry}-virtual)
    endforeach()
  endif()
  set(${out} "${result}" PARENT_SCOPE)
  set(${out}_notes "${notes}" PARENT_SCOPE)
endfunction()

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

# Sets <out> to what replaces the raw <option>, with its -code if it has one: itself, other options,
# or nothing; and <out>_notes. It is repaired on its own, as it may serve targets with other lists.
function(_quirk_arch_repair_option out option known)
  set(${out} "${option}" PARENT_SCOPE)
  set(${out}_notes "" PARENT_SCOPE)
  string(REGEX MATCHALL "(sm|compute|lto)_[0-9]+[af]?" codes "${option}")
  list(TRANSFORM codes REPLACE ".*_" "" OUTPUT_VARIABLE unknown)
  list(REMOVE_ITEM unknown ${known} "")
  if(unknown STREQUAL "")
    return()
  endif()
  list(POP_FRONT codes virtual)
  string(REGEX REPLACE ".*_" "" base "${virtual}")
  if(codes STREQUAL "")
    set(codes ${virtual} compute_${base})
  endif()
  set(real sm)
  if(codes MATCHES "lto_")
    set(real lto)
  endif()
  list(TRANSFORM codes REPLACE "^(sm|lto)_(.*)$" "\\2-real")
  list(TRANSFORM codes REPLACE "^compute_(.*)$" "\\1-virtual")
  _quirk_arch_repair(entries "${codes}" "${known}")
  if(entries_notes STREQUAL "")
    set(
      entries_notes
      "'${option}' is built from newer PTX, because this nvcc no longer has ${virtual}."
    )
  endif()
  if(NOT base IN_LIST known)
    set(base "")
  endif()
  _quirk_arch_spell(new "${entries}" "${base}" ${real})
  set(${out} "${new}" PARENT_SCOPE)
  set(${out}_notes "${entries_notes}" PARENT_SCOPE)
endfunction()
