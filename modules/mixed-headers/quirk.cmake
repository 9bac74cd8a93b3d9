cuda_quirks_define(
  API 1
  KIND automatic
  STAGE headers
  SUMMARY "the CUDA compiler reads the headers of another toolkit"
  WHERE "any build with a second toolkit on its include path"
  REMEDY
    "Take the other toolkit's folder off the include path, or compile with that toolkit's nvcc."
  SIGNATURES
    "__cudaLaunch: macro [^ ]*__cudaLaunch[^ ]* (requires 2 arguments|passed 2 arguments)"
    "incompatible: CUDA compiler and CUDA toolkit headers are incompatible"
  GATE _quirk_mixed_headers_gate
  PROPOSE _quirk_mixed_headers_propose
)
cuda_quirks_reproducer(probe.cpp FAILS_WITH "headers are of another CUDA version" STEP preprocess)

# Sets <out> to the CUDART_VERSION that the headers of the compiler's own toolkit have.
function(_quirk_mixed_headers_wanted out case)
  cuda_quirks_fact(${case} cuda)
  string(REGEX MATCH "^([0-9]+)\\.([0-9]+)" release "${cuda}")
  math(EXPR number "${CMAKE_MATCH_1} * 1000 + ${CMAKE_MATCH_2} * 10")
  set(${out} ${number} PARENT_SCOPE)
  set(${out}_release ${release} PARENT_SCOPE)
endfunction()

# The search path shows which headers are read, and they state their version.
function(_quirk_mixed_headers_gate case)
  cuda_quirks_fact(${case} headers)
  _quirk_mixed_headers_wanted(wanted ${case})
  if(headers STREQUAL "" OR headers STREQUAL wanted_release)
    cuda_quirks_answer(
      ${case}
      AFFECTED no
      INSPECTED
      SAYS "the headers are those of CUDA ${wanted_release}"
    )
  else()
    cuda_quirks_answer(${case} OPTIONS -DCUDA_QUIRKS_WANTED=${wanted})
  endif()
endfunction()

# Links the toolkit's entries that a foreign folder would shadow into a folder that comes first.
# The toolkit's folder itself would not do: compilers ignore -I for one that is also -isystem.
function(_quirk_mixed_headers_propose case)
  cuda_quirks_fact(${case} own_dir search_path)
  _quirk_mixed_headers_wanted(wanted ${case})
  set(
    problem
    "the compiler is for CUDA ${wanted_release}, but @headers_dir@ has the headers of @headers@"
  )
  set(own "")
  set(foreign "")
  foreach(folder IN LISTS own_dir search_path)
    if(EXISTS "${folder}/cuda_runtime_api.h")
      file(STRINGS "${folder}/cuda_runtime_api.h" line REGEX "define +CUDART_VERSION +${wanted}")
      if(line STREQUAL "")
        list(APPEND foreign "${folder}")
      elseif(own STREQUAL "")
        set(own "${folder}")
      endif()
    endif()
  endforeach()
  if(own STREQUAL "")
    cuda_quirks_answer(${case} NO_FIX SAYS "${problem}, and its own were not found")
    return()
  endif()
  set(entries "")
  foreach(folder IN LISTS foreign)
    string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
    file(GLOB more RELATIVE "${folder}" "${literal}/*")
    list(APPEND entries ${more})
  endforeach()
  set(
    names
    "cu|nv|sm_|crt|thrust|cooperative|builtin_types|channel_|common_func|device_|driver_|host_"
  )
  list(
    FILTER entries
    INCLUDE
    REGEX "^(${names}|library_types|math_(const|func)|mma|surface_|texture_|vector_)"
  )
  list(FILTER entries EXCLUDE REGEX "^(curl|curses|cups|cudnn|nvme)")
  list(REMOVE_DUPLICATES entries)
  foreach(entry IN LISTS entries)
    foreach(source IN ITEMS "${own}/${entry}" "${own}/cccl/${entry}")
      if(EXISTS "${source}")
        cuda_quirks_answer(${case} LINK_HEADER "${entry}" "${source}")
        break()
      endif()
    endforeach()
  endforeach()
  cuda_quirks_answer(${case} FOR C CXX CUDA SAYS "${problem}; its own now come first")
  cuda_quirks_answer(${case} NO_FIX SAYS "${problem}, and its own cannot be put first: @error@")
endfunction()
