# cuda-quirks clean: frees the folders of `build` that nothing needs.
include("${CMAKE_CURRENT_LIST_DIR}/build_home.cmake")

# Frees <folder> if its toolkit or its directory is gone, or under <all> in any case. Sets <out> to
# what was done. An installed file may name it as CUDA_HOME, so its links stay while they lead
# anywhere, and its shims then run the real compilers.
function(_cuda_quirks_free_folder out folder all)
  set(${out} "" PARENT_SCOPE)
  set(state "${folder}/.cuda-quirks")
  file(LOCK "${state}/in-use" GUARD FUNCTION TIMEOUT 0 RESULT_VARIABLE busy)
  if(NOT busy STREQUAL "0")
    set(${out} "in use: ${folder}\n" PARENT_SCOPE)
  elseif(IS_SYMLINK "${folder}/bin/.real/nvcc" AND NOT EXISTS "${folder}/bin/.real/nvcc")
    file(REMOVE_RECURSE "${folder}")
    set(${out} "removed: ${folder}\n" PARENT_SCOPE)
  elseif(EXISTS "${state}/directory" AND NOT EXISTS "${state}/emptied")
    file(READ "${state}/directory" directory)
    if(all OR NOT IS_DIRECTORY "${directory}")
      _cuda_quirks_glob(names "${state}" "*")
      list(
        REMOVE_ITEM names
        shims
        owner
        directory
        generations
        in-use
        meson.ini
      )
      list(TRANSFORM names PREPEND "${state}/")
      file(TOUCH "${state}/emptied")
      file(REMOVE_RECURSE ${names} "${folder}/report.json")
      set(${out} "emptied: ${folder}\n" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# cuda-quirks clean [--all]
function(_cuda_quirks_verb_clean arguments)
  if(NOT arguments MATCHES "^(:--all)?$")
    _cuda_quirks_refuse("clean takes only --all.")
    return()
  endif()
  _cuda_quirks_user_cache(cache)
  _cuda_quirks_glob(states "${cache}/builds" "*/.cuda-quirks")
  set(text "")
  foreach(state IN LISTS states)
    cmake_path(GET state PARENT_PATH name)
    _cuda_quirks_free_folder(line "${cache}/builds/${name}" "${arguments}")
    string(APPEND text "${line}")
  endforeach()
  # Each folder has its own link to the program that it uses.
  file(REMOVE_RECURSE "${cache}/program")
  string(REGEX REPLACE "^\n$" "Nothing to free.\n\n" text "${text}\n")
  string(STRIP "${text}" text)
  _cuda_quirks_print("${text}\n")
endfunction()
