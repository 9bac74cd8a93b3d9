# Every tests/<area>/<name>.cmake and modules/<id>/test*.cmake is a case, run by harness/run.cmake.
# Two comment lines are read:
#   variants: a b c   makes one test for each word, which the case sees as ${variant}
#   tier2: b c        labels those variants, or "all", for the second tier
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB cases CONFIGURE_DEPENDS RELATIVE "${root}" */*.cmake "${root}/modules/*/test*.cmake")
list(FILTER cases EXCLUDE REGEX "^tests/harness/")

foreach(case IN LISTS cases)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/${case}")
  foreach(key variants tier2)
    file(STRINGS "${root}/${case}" lines REGEX "^# ${key}: ")
    string(REPLACE "# ${key}: " "" lines "${lines}")
    string(REPLACE " " ";" ${key} "${lines}")
  endforeach()
  if(NOT variants)
    set(variants -)
  endif()
  foreach(variant IN LISTS variants)
    string(REPLACE ".cmake" "/${variant}" name "${case}")
    string(REGEX REPLACE "/-$|^tests/" "" name "${name}")
    string(REGEX REPLACE "/test(-|/|$)" "\\1" name "${name}")
    string(MAKE_C_IDENTIFIER "${name}" folder)
    add_test(
      NAME ${name}
      COMMAND
        "${CMAKE_COMMAND}" "-Dcase=${case}" "-Dvariant=${variant}"
        "-Dwork=${CMAKE_CURRENT_BINARY_DIR}/${folder}" -P
        "${CMAKE_CURRENT_SOURCE_DIR}/harness/run.cmake"
    )
    set(label tier1)
    if(name MATCHES "^gpu/")
      set(label gpu)
    elseif(variant IN_LIST tier2 OR tier2 STREQUAL "all")
      set(label tier2)
    endif()
    set_tests_properties(
      ${name}
      PROPERTIES LABELS ${label} SKIP_REGULAR_EXPRESSION "SKIPPED: " TIMEOUT 900
    )
  endforeach()
endforeach()
