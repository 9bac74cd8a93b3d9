# The rules for lists of architectures, as pure functions. <known> is what nvcc accepts: the plain
# numbers first and rising, then those with a suffix.
#
# A repaired list runs on every GPU that this toolkit supports, from the oldest of the original on.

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
    "107=Rubin"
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

# Sets <out> to the newest plain architecture in <numbers> that the GPU <number> has, or to nothing.
function(_quirk_arch_nearest out number numbers)
  set(nearest "")
  foreach(candidate IN LISTS numbers)
    if(candidate MATCHES "^[0-9]+$" AND candidate LESS_EQUAL number AND NOT candidate LESS nearest)
      set(nearest ${candidate})
    endif()
  endforeach()
  set(${out} "${nearest}" PARENT_SCOPE)
endfunction()

# Sets <out> to the entry that lets <entries> run on every GPU from the oldest of the <original>
# ones on, or to nothing if they do.
function(_quirk_arch_supplement out entries original known)
  string(REGEX MATCHALL "[0-9]+" original "${original}")
  list(SORT original COMPARE NATURAL)
  list(GET original 0 oldest)
  _quirk_arch_served(wanted ${oldest} "${known}")
  _quirk_arch_served(served "${entries}" "${known}")
  list(REMOVE_ITEM wanted ${served} 0)
  set(${out} "" PARENT_SCOPE)
  if(wanted MATCHES "^[0-9]+")
    set(first ${CMAKE_MATCH_0})
    list(FILTER entries EXCLUDE REGEX "^[0-9]+[af]")
    string(REGEX MATCHALL "[0-9]+" numbers "${entries}")
    _quirk_arch_nearest(base ${first} "${numbers}")
    set(entry ${base}-virtual)
    if(base STREQUAL "")
      _quirk_arch_nearest(entry ${first} "${known}")
    endif()
    set(${out} ${entry} PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to <entries> with each architecture once.
function(_quirk_arch_tidy out entries)
  list(REMOVE_ITEM entries "")
  foreach(entry IN LISTS entries)
    string(REPLACE -real "" name ${entry})
    if("${name}-virtual" IN_LIST entries)
      list(TRANSFORM entries REPLACE "^${entry}$" ${name})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES entries)
  foreach(entry IN LISTS entries)
    list(REMOVE_ITEM entries ${entry}-real ${entry}-virtual)
  endforeach()
  set(${out} "${entries}" PARENT_SCOPE)
endfunction()

# Sets <out> to what stands for the <entry> that nvcc does not have, and <out>_note to what that
# costs. <kept> are the entries that stay, whose GPUs need nothing more. One from the future gives
# way to the newest that the visible <gpus> can all run.
function(_quirk_arch_stand_in out entry kept known gpus)
  string(REGEX MATCH "^([0-9]+)([af]?)(.*)$" entry "${entry}")
  set(number ${CMAKE_MATCH_1})
  set(suffix "${CMAKE_MATCH_2}")
  set(kind "${CMAKE_MATCH_3}")
  _quirk_arch_describe(name ${number})
  _quirk_arch_nearest(nearest ${number} "${known}")
  foreach(gpu IN LISTS gpus)
    _quirk_arch_nearest(theirs ${gpu} "${known}")
    if(theirs LESS nearest AND nearest LESS number)
      set(nearest ${theirs})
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
function(_quirk_arch_repair out entries known gpus)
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
      _quirk_arch_stand_in(new ${entry} "${kept}" "${known}" "${gpus}")
      list(APPEND kept ${new})
      list(APPEND notes "${new_note}")
    endif()
    list(APPEND result ${new})
  endforeach()
  if(NOT unknown STREQUAL "")
    _quirk_arch_tidy(result "${result}")
  endif()
  set(${out} "${result}" PARENT_SCOPE)
  set(${out}_notes "${notes}" PARENT_SCOPE)
endfunction()
