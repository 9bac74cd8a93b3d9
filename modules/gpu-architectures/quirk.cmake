cuda_quirks_define(
  API 1
  KIND automatic
  STAGE command-line
  BLOCKING
  AFTER host-flags
  SUMMARY "a requested GPU architecture is unknown to this nvcc or this CMake"
  WHERE "also native, all and the a/f suffixes on older CMake"
  REMEDY
    "Name architectures that 'nvcc --list-gpu-code' prints with \
-DCUDA_QUIRKS_ARCHITECTURES=<list>, \
which beats what the project sets, or use a toolkit that knows your GPU."
  SIGNATURES
    "architecture: Unsupported gpu architecture"
    "gpu-architecture: is not defined for option [^ ]*gpu-architecture"
    "CUDA_ARCHITECTURES: CMAKE_CUDA_ARCHITECTURES: [-0-9a-z_]+.* is not one of the following"
    "CUDA_ARCHITECTURES: CUDA_ARCHITECTURES is set to \"native\", but no"
  SELECT _quirk_arch_select
  PROPOSE _quirk_arch_propose
)
cuda_quirks_affects(compiler nvcc)
cuda_quirks_reproducer(
  probe.cu
  FAILS_WITH "Unsupported gpu|is not defined for option .gpu-|Unknown arch name"
  STEP dry-run
  GIVEN "(-gencode|--generate-code|-arch|--gpu-architecture|-code|--gpu-code)[= ].*"
  EXAMPLE -arch=sm_30
  READS architectures needs_architectures cmake_suffixes cmake_native
)
include("${CMAKE_CURRENT_LIST_DIR}/lists.cmake")

# Sets <out> to the list of <case> with its words spelled out where CMake cannot do that, and
# <out>_notes. <out>_by_cmake says whether it is CMake that cannot take the list.
function(_quirk_arch_resolve_words out case known)
  cuda_quirks_fact(${case} architectures needs_architectures cmake_native cmake cuda subject)
  string(TOLOWER "${architectures}" word)
  set(list "${architectures}")
  set(notes "")
  if(word STREQUAL "" AND needs_architectures)
    set(list 75)
    if(cuda VERSION_LESS 13)
      set(list 52)
    endif()
    set(notes "no architecture is named, which CMake refuses, so nvcc's default ${list} is built.")
  elseif(word STREQUAL "native")
    cuda_quirks_ask(gpus ${case} GPUS)
    set(unknown "${gpus}")
    list(REMOVE_ITEM unknown ${known})
    if(gpus STREQUAL "" AND NOT cmake_native MATCHES "^[0-9]")
      _quirk_arch_expand(list all-major "${known}")
      string(REPLACE ";" ", " text "${list}")
      set(
        notes
        "'native' finds no GPU here, so the portable list ${text} is built. Set \
CMAKE_CUDA_ARCHITECTURES to build less."
      )
      if(subject STREQUAL "check")
        # Nothing can run here, so one architecture tells as much as all of them.
        list(GET list 0 list)
        set(notes "")
      endif()
    elseif(
      cmake VERSION_LESS 3.24
      OR NOT unknown STREQUAL ""
      OR NOT (cmake_native MATCHES "^[0-9]" OR "${subject} ${cmake_native}" STREQUAL "language ")
    )
      list(TRANSFORM gpus APPEND -real OUTPUT_VARIABLE list)
    else()
      set(list native)
    endif()
  elseif(word MATCHES "^all(-major)?$" AND cmake VERSION_LESS 3.23)
    _quirk_arch_expand(list ${word} "${known}")
  elseif(word MATCHES "^(all|[0-9])")
    set(list "${word}")
  endif()
  string(COMPARE NOTEQUAL "${list}" "${architectures}" by_cmake)
  set(${out} "${list}" PARENT_SCOPE)
  set(${out}_notes "${notes}" PARENT_SCOPE)
  set(${out}_by_cmake ${by_cmake} PARENT_SCOPE)
endfunction()

# Sets <out> to what replaces the raw <option> of <case>, and <out>_notes. nvcc has had the words
# native, all and all-major only since 11.6.
function(_quirk_arch_resolve_option out case option known)
  cuda_quirks_fact(${case} cuda)
  set(new "${option}")
  set(new_notes "")
  if(NOT option MATCHES "[= ](native|all|all-major)$")
    _quirk_arch_repair_option(new "${option}" "${known}")
  elseif(CMAKE_MATCH_1 STREQUAL "native")
    cuda_quirks_ask(gpus ${case} GPUS)
    list(TRANSFORM gpus APPEND -real)
    _quirk_arch_repair(entries "${gpus}" "${known}")
    set(new_notes "${entries_notes}")
    if(cuda VERSION_LESS 11.6 OR NOT entries STREQUAL gpus)
      _quirk_arch_spell(new "${entries}" "" sm)
    endif()
  elseif(cuda VERSION_LESS 11.5)
    _quirk_arch_expand(entries ${CMAKE_MATCH_1} "${known}")
    _quirk_arch_spell(new "${entries}" "" sm)
  endif()
  set(${out} "${new}" PARENT_SCOPE)
  set(${out}_notes "${new_notes}" PARENT_SCOPE)
endfunction()

# Sets <out> to the REPLACE actions for the raw options of <case>, <out>_changes and <out>_notes to
# what they do, and <out>_left to whether any architecture is left in them.
function(_quirk_arch_plan_options out case known)
  cuda_quirks_fact(${case} given)
  set(codes "${given}")
  list(FILTER codes INCLUDE REGEX "^(-code|--gpu-code)")
  list(REMOVE_ITEM given ${codes} "")
  list(REMOVE_DUPLICATES given)
  set(actions "")
  set(changes "")
  set(notes "")
  set(left FALSE)
  foreach(option IN LISTS given)
    set(whole "${option}")
    if(option MATCHES "^(-arch|--gpu-architecture)")
      list(JOIN codes " " more)
      string(STRIP "${option} ${more}" whole)
    endif()
    _quirk_arch_resolve_option(new ${case} "${whole}" "${known}")
    if(NOT new STREQUAL "")
      set(left TRUE)
    endif()
    if(new STREQUAL whole)
      continue()
    endif()
    # A space stands for nothing, which a list would lose.
    list(APPEND actions REPLACE "${option}" "${new} ")
    foreach(code IN LISTS codes)
      if(NOT whole STREQUAL option)
        list(APPEND actions REPLACE "${code}" " ")
      endif()
    endforeach()
    string(REGEX REPLACE " became $" " dropped" change "${whole} became ${new}")
    list(APPEND changes "${change}")
    list(APPEND notes ${new_notes})
  endforeach()
  set(${out} "${actions}" PARENT_SCOPE)
  set(${out}_changes "${changes}" PARENT_SCOPE)
  set(${out}_notes "${notes}" PARENT_SCOPE)
  set(${out}_left ${left} PARENT_SCOPE)
endfunction()

# Sets <out> to whether CMake refuses a suffix in <list>, which it does only while it identifies the
# compiler.
function(_quirk_arch_cmake_refuses out case list)
  cuda_quirks_fact(${case} cmake_suffixes)
  string(REGEX MATCHALL "[0-9][af]" suffixes "${list}")
  list(TRANSFORM suffixes REPLACE "[0-9]" "")
  string(REGEX MATCHALL "[af]" accepted "${cmake_suffixes}")
  list(REMOVE_ITEM suffixes ${accepted} "")
  set(${out} FALSE PARENT_SCOPE)
  if(NOT cmake_suffixes STREQUAL "" AND NOT suffixes STREQUAL "")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to the actions that <case> needs, <out>_says to what they do, and <out>_asked to the
# architectures in the list or the options that nvcc itself refuses.
function(_quirk_arch_plan out case)
  cuda_quirks_fact(${case} architectures given needs_architectures)
  set(${out} "" PARENT_SCOPE)
  if("${architectures}${given}" STREQUAL "" AND NOT needs_architectures)
    return()
  endif()
  cuda_quirks_ask(known ${case} ARCHITECTURES)
  if(known STREQUAL "")
    return()
  endif()
  _quirk_arch_resolve_words(words ${case} "${known}")
  _quirk_arch_repair(list "${words}" "${known}")
  _quirk_arch_plan_options(actions ${case} "${known}")
  set(notes "${words_notes}")
  list(APPEND notes ${list_notes} ${actions_notes})
  set(says "${actions_changes}")
  set(asked "")
  if(NOT actions STREQUAL "")
    string(REGEX MATCHALL "_[0-9]+" asked "${given}")
  endif()
  if(NOT list STREQUAL words AND NOT words_by_cmake)
    string(REGEX MATCHALL "[0-9]+" more "${words}")
    list(APPEND asked ${more})
  endif()
  list(TRANSFORM asked REPLACE "_" "")
  list(REMOVE_DUPLICATES asked)

  list(GET known 0 oldest)
  _quirk_arch_describe(name ${oldest})
  set(
    fallback
    "nothing that was asked for is left, so the oldest that nvcc has is built: ${name}. Name your \
GPUs with -DCUDA_QUIRKS_ARCHITECTURES=<list>."
  )
  if(list STREQUAL "" AND NOT words STREQUAL "")
    set(list ${oldest})
    list(APPEND notes "${fallback}")
  elseif(NOT list AND NOT actions STREQUAL "" AND NOT actions_left)
    _quirk_arch_spell(option ${oldest} "" sm)
    list(REMOVE_AT actions 2)
    list(INSERT actions 2 "${option}")
    list(APPEND notes "${fallback}")
  endif()
  if(NOT list STREQUAL architectures)
    list(APPEND actions ARCHITECTURES ${list})
    string(REGEX REPLACE "^ " "an empty list " change "${architectures} became ${list}")
    string(REPLACE ";" "," change "${change}")
    list(APPEND says "${change}")
  endif()
  _quirk_arch_cmake_refuses(refused ${case} "${list}")
  if(refused)
    if(actions STREQUAL "")
      set(actions UNMARKED)
    endif()
    string(REGEX MATCH "[0-9]+" plain "${list}")
    string(REPLACE ";" "," text "${list}")
    list(APPEND actions IDENTIFY_AS ${plain})
    list(APPEND says "took ${text} past the syntax check of CMake @cmake@")
  endif()
  list(REMOVE_DUPLICATES notes)
  list(TRANSFORM notes PREPEND "WARNS;")
  list(APPEND actions ${notes})
  list(JOIN says ", " says)
  set(${out} "${actions}" PARENT_SCOPE)
  set(${out}_says "${says}" PARENT_SCOPE)
  set(${out}_asked "${asked}" PARENT_SCOPE)
endfunction()

# A try_compile for one architecture alone may be asking whether nvcc has it, and gets the truth.
function(_quirk_arch_select case)
  _quirk_arch_plan(actions ${case})
  cuda_quirks_fact(${case} subject)
  if(actions STREQUAL "")
    cuda_quirks_answer(${case} AFFECTED no INSPECTED SAYS "nvcc lists every requested architecture")
  elseif(subject STREQUAL "check" AND actions_asked MATCHES "^[0-9]+$")
    _quirk_arch_describe(name ${actions_asked})
    cuda_quirks_answer(
      ${case}
      AFFECTED noted
      SAYS
        "a try_compile asked for ${name} alone, and was told that nvcc @cuda@ lacks it. If that \
turns CUDA off, name your GPUs with -DCUDA_QUIRKS_ARCHITECTURES=<list>"
    )
  elseif(actions_asked STREQUAL "")
    cuda_quirks_answer(${case} INSPECTED)
  endif()
endfunction()

# Sets <out> to a warning that names an installed toolkit which has all the architectures <asked>,
# if some are too new for that of <case>.
function(_quirk_arch_better_toolkit out case asked)
  set(${out} "" PARENT_SCOPE)
  cuda_quirks_ask(known ${case} ARCHITECTURES)
  cuda_quirks_fact(${case} cuda)
  list(GET known 0 oldest)
  set(lacking "")
  foreach(number IN LISTS asked)
    if(number GREATER oldest AND NOT number IN_LIST known)
      list(APPEND lacking ${number})
    endif()
  endforeach()
  if(lacking STREQUAL "")
    return()
  endif()
  cuda_quirks_ask(toolkits ${case} TOOLKITS)
  foreach(nvcc IN LISTS toolkits)
    cuda_quirks_ask(release ${case} RELEASE "${nvcc}")
    if(release VERSION_GREATER cuda)
      cuda_quirks_ask(theirs ${case} ARCHITECTURES "${nvcc}")
      set(left "${lacking}")
      list(REMOVE_ITEM left ${theirs} "")
      if(left STREQUAL "")
        list(JOIN lacking ", " lacking)
        set(
          ${out}
          "nvcc @cuda@ is too old for ${lacking}, and ${release} is installed too. To use that, \
configure in a new folder with -DCMAKE_CUDA_COMPILER=${nvcc}"
          PARENT_SCOPE
        )
        return()
      endif()
    endif()
  endforeach()
endfunction()

# Changes the list and the options, warning of every GPU that loses something.
function(_quirk_arch_propose case)
  _quirk_arch_plan(actions ${case})
  _quirk_arch_better_toolkit(advice ${case} "${actions_asked}")
  if(NOT advice STREQUAL "")
    cuda_quirks_answer(${case} WARNS "${advice}")
  endif()
  cuda_quirks_answer(${case} ${actions} SAYS "${actions_says}")
  cuda_quirks_answer(${case} NO_FIX SAYS "${actions_says}, which nvcc refuses too: @error@")
endfunction()
