# variants: cuda-11.2 cuda-11.8 cuda-12.4 cuda-13.0 cuda-12.0 cuda-12.8 cuda-12.9 cuda-13.2
# tier2: cuda-12.0 cuda-12.8 cuda-12.9 cuda-13.2
# A repaired list holds only what nvcc has, and runs on every GPU of this toolkit from the oldest of
# the original on. It is tried on every entry alone, and beside each of some others.
use(${variant})
include("${CMAKE_CURRENT_LIST_DIR}/lists.cmake")
run("${nvcc}" --help)
string(REGEX MATCHALL "'sm_[0-9]+[af]?'" known "${output}")
string(REGEX MATCHALL "[0-9]+[af]?" known "${known}")
list(REMOVE_DUPLICATES known)
list(SORT known COMPARE NATURAL)
set(gpus "${known}")
list(FILTER gpus EXCLUDE REGEX "[af]")
list(FILTER known INCLUDE REGEX "[af]")
list(PREPEND known ${gpus})

# Sets <out> to the GPUs that <entries> run on, by NVIDIA's rules and not by those of lists.cmake.
function(runs_on out entries)
  set(found "")
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "^[0-9]+" number "${entry}")
    math(EXPR next_major "${number} / 10 * 10 + 10")
    foreach(gpu IN LISTS gpus)
      if(gpu LESS number OR (entry MATCHES "[0-9]a" AND NOT gpu EQUAL number))
      elseif(gpu LESS next_major OR NOT entry MATCHES "[0-9][af]|real")
        list(APPEND found ${gpu})
      endif()
    endforeach()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

set(names "20 30 35 37 50 52 53 60 61 62 70 72 75 80 86 87 88 89 90 90a 100 100a 100f 101 101a 103")
string(REPLACE " " ";" names "${names} 110 110f 120 120a 120f 121 130")
foreach(name IN LISTS names)
  foreach(entry ${name} ${name}-real ${name}-virtual)
    foreach(
      others
      ""
      35
      52-real
      70-virtual
      75-real
      86-real
      90a
      100f-real
      120
      "60-real;89;121-real"
    )
      set(original ${entry} ${others})
      _quirk_arch_repair(repaired "${original}" "${known}" "")
      runs_on(lost "${original}")
      if(NOT repaired STREQUAL original)
        _quirk_arch_supplement(more "${repaired}" "${original}" "${known}")
        list(APPEND repaired ${more})
        set(oldest "${original}")
        list(SORT oldest COMPARE NATURAL)
        string(REGEX MATCH "^[0-9]+" oldest "${oldest}")
        runs_on(lost ${oldest}-virtual)
      endif()
      runs_on(served "${repaired}")
      list(REMOVE_ITEM lost ${served} "")
      list(TRANSFORM repaired REPLACE "-.*" "" OUTPUT_VARIABLE refused)
      list(REMOVE_ITEM refused ${known})
      set(change "${original} became ${repaired}")
      expect_equal("${change}, without ${lost}, with ${refused}" "${change}, without , with ")
      if(NOT repaired STREQUAL original)
        expect_match("${change}: ${repaired_notes}" ": .*nvcc")
      endif()
    endforeach()
  endforeach()
endforeach()
