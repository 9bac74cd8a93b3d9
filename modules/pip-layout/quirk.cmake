cuda_quirks_define(
  API 1
  KIND automatic
  STAGE locate
  AFTER pip-wheels
  SUMMARY "the libraries of pip's toolkit are not where nvcc and CMake look"
  REMEDY "In the toolkit's folder, link lib64 to lib, and lib/libcudart.so to libcudart.so.13."
  SIGNATURES
    "-lcuda: cannot find -lcuda(devrt|rt_static)"
    "CUDA_CUDART: Could NOT find CUDA(Toolkit)? [(]missing: CUDA_CUDART"
  GATE _quirk_pip_layout_gate
  PROPOSE _quirk_pip_layout_propose
)
cuda_quirks_affects(compiler nvcc layout pip system Linux)
cuda_quirks_reproducer(
  probe.cpp
  INSPECTION "The link fails, or silently takes the runtime of another toolkit."
  STEP link
)

# Sets <out> to the folder of the toolkit's libraries.
function(_quirk_pip_layout_folder out case)
  cuda_quirks_fact(${case} compiler_path)
  get_filename_component(nvcc "${compiler_path}" REALPATH)
  get_filename_component(folder "${nvcc}/../../lib" ABSOLUTE)
  set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# nvcc needs its folder, and a Find module the name libcudart.so. Targets have CMake's links.
function(_quirk_pip_layout_gate case)
  cuda_quirks_fact(${case} package subject)
  _quirk_pip_layout_folder(folder ${case})
  set(folders "${folder}")
  set(name libcudart.so)
  if(package STREQUAL "")
    cuda_quirks_fact(${case} nvcc_library_dirs)
    set(folders "${nvcc_library_dirs}")
    set(name libcudart_static.a)
  else()
    cuda_quirks_answer(${case} LIBRARIES -lcudart)
  endif()
  set(found FALSE)
  foreach(place IN LISTS folders)
    if(EXISTS "${place}/${name}")
      set(found TRUE)
    endif()
  endforeach()
  if(found OR subject MATCHES "^(target|findcuda)$" OR NOT EXISTS "${folder}/libcudart_static.a")
    cuda_quirks_answer(${case} AFFECTED no INSPECTED SAYS "the libraries are found")
  endif()
endfunction()

# A Find module gets links to them all, since it looks for the others beside the runtime.
function(_quirk_pip_layout_propose case)
  cuda_quirks_fact(${case} package)
  _quirk_pip_layout_folder(folder ${case})
  if(package STREQUAL "")
    cuda_quirks_answer(${case} OPTIONS "-L${folder}" UNMARKED SAYS "nvcc links from ${folder}")
    return()
  endif()
  string(REGEX REPLACE "([][*?])" "[\\1]" literal "${folder}")
  file(GLOB names RELATIVE "${folder}" "${literal}/lib*")
  foreach(name IN LISTS names)
    cuda_quirks_answer(${case} LINK_LIBRARY "${name}" "${folder}/${name}")
    if(name MATCHES "^(.*\\.so)\\.[0-9]+$" AND NOT CMAKE_MATCH_1 IN_LIST names)
      cuda_quirks_answer(${case} LINK_LIBRARY "${CMAKE_MATCH_1}" "${folder}/${name}")
    endif()
  endforeach()
  cuda_quirks_answer(
    ${case}
    UNMARKED
    SAYS "@members@ finds the libraries in ${folder} through links with plain names"
  )
endfunction()
