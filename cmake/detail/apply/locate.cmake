# The back end of the search for nvcc: that of the language, and those of the two Find modules.
#
# A search is a record of toolchain fields:
#   compiler, compiler_choice   The nvcc that CMake arrives at by itself, which may be no program;
#                               and the variable that named it, if one did
#   other_compiler              That of the project's other search, if it is of another toolkit
#   hinted_compilers, python    Those of the toolkits that variables name; the project's Python
#   picked_compiler, settled    What an earlier configure took in its place; what CMake keeps
#   asking                      The project goes on if there is none

# Sets <out> to the search called <slot>, which arrives at <compiler> by <choice>. If <kept>, CMake
# has cached that. <other> is the nvcc of the project's other search.
function(_cuda_quirks_search out slot compiler choice kept other)
  set(settled "")
  set(picked "")
  if(kept)
    set(settled "${compiler}")
  endif()
  if(DEFINED CACHE{_CUDA_QUIRKS_${slot}_USED} AND kept)
    set(used "$CACHE{_CUDA_QUIRKS_${slot}_USED}")
    _cuda_quirks_same_toolkit(same "${used}" "${compiler}")
    if(same)
      set(picked "${used}")
      set(settled "${used}")
      set(compiler "$CACHE{_CUDA_QUIRKS_${slot}_GIVEN}")
      set(choice "$CACHE{_CUDA_QUIRKS_${slot}_CHOICE}")
    endif()
  endif()
  set(roots "")
  foreach(name IN ITEMS CUDAToolkit_ROOT CUDA_TOOLKIT_ROOT_DIR)
    list(APPEND roots ${${name}} ${_CUDA_QUIRKS_${name}})
  endforeach()
  _cuda_quirks_hinted_toolkits(hinted "${roots}")
  set(strangers "")
  foreach(path IN LISTS hinted other)
    _cuda_quirks_same_toolkit(same "${path}" "${compiler}")
    if(NOT same)
      list(APPEND strangers "${path}")
    endif()
  endforeach()
  if(NOT other IN_LIST strangers)
    set(other "")
  endif()
  list(REMOVE_DUPLICATES strangers)
  set(python "${Python_EXECUTABLE};${Python3_EXECUTABLE};${PYTHON_EXECUTABLE}")
  string(REGEX MATCH "[^;]+" python "${python};${_CUDA_QUIRKS_Python_EXECUTABLE}")
  # A child configure is a check: nothing fails if it does.
  _cuda_quirks_get(parent parent)
  string(COMPARE NOTEQUAL "${parent}" "" asking)
  _cuda_quirks_record(
    search
    compiler "${compiler}" compiler_choice "${choice}" other_compiler "${other}"
    hinted_compilers "${strangers}" python "${python}" picked_compiler "${picked}"
    settled "${settled}" asking ${asking}
  )
  set(${out} ${search} PARENT_SCOPE)
endfunction()

# Sets <out> to the nvcc that <fixes> give the <search> called <slot>, or to nothing, and remembers
# it: CMake caches it, where it would otherwise pass for the user's choice.
function(_cuda_quirks_substitute out slot search fixes)
  _cuda_quirks_last_values(used "${fixes}" COMPILER "")
  if(NOT used STREQUAL "")
    _cuda_quirks_fields(${search} compiler compiler_choice)
    set(_CUDA_QUIRKS_${slot}_USED "${used}" CACHE INTERNAL "The nvcc that CudaQuirks took")
    set(_CUDA_QUIRKS_${slot}_GIVEN "${compiler}" CACHE INTERNAL "The one that it stands in for")
    set(_CUDA_QUIRKS_${slot}_CHOICE "${compiler_choice}" CACHE INTERNAL "What named that one")
  endif()
  set(${out} "${used}" PARENT_SCOPE)
endfunction()

# Sets <out> to the search for the compiler of the language. If it is the <first>, CMake has yet to
# identify that.
function(_cuda_quirks_language_search out first)
  _cuda_quirks_fields(search:language given choice searched)
  if(NOT searched)
    set(choice CMAKE_CUDA_COMPILER)
  endif()
  set(compiler "${CMAKE_CUDA_COMPILER}")
  if(first AND NOT given STREQUAL "")
    set(compiler "${given}")
  elseif(NOT compiler)
    set(compiler nvcc)
  endif()
  set(other "")
  if(CUDAToolkit_NVCC_EXECUTABLE AND CUDAToolkit_FOUND)
    set(other "${CUDAToolkit_NVCC_EXECUTABLE}")
  elseif(CUDA_NVCC_EXECUTABLE AND CUDA_FOUND)
    set(other "${CUDA_NVCC_EXECUTABLE}")
  endif()
  _cuda_quirks_get(search "search:${CMAKE_CURRENT_BINARY_DIR}:${compiler}")
  if(search STREQUAL "")
    set(kept TRUE)
    if(first)
      set(kept FALSE)
    endif()
    _cuda_quirks_search(search NVCC "${compiler}" "${choice}" ${kept} "${other}")
    _cuda_quirks_set("search:${CMAKE_CURRENT_BINARY_DIR}:${compiler}" ${search})
  endif()
  set(${out} ${search} PARENT_SCOPE)
endfunction()

# Gives the language the nvcc of <fixes>, after its <search>. CMake deletes a cache whose entry
# differs from the compiler in use, as it does again when the user repeats a -D.
function(_cuda_quirks_render_nvcc search fixes)
  _cuda_quirks_substitute(used NVCC ${search} "${fixes}")
  _cuda_quirks_fields(${search} compiler picked_compiler)
  if(used STREQUAL "")
    set(used "${picked_compiler}")
  elseif(picked_compiler STREQUAL "")
    _cuda_quirks_export(CMAKE_CUDA_COMPILER "${used}")
    _cuda_quirks_set("search:${CMAKE_CURRENT_BINARY_DIR}:${used}" ${search})
  endif()
  set(cached "$CACHE{CMAKE_CUDA_COMPILER}")
  if(NOT used STREQUAL "" AND (NOT cached OR cached STREQUAL compiler OR NOT picked_compiler))
    set(CMAKE_CUDA_COMPILER "${used}" CACHE FILEPATH "CUDA compiler" FORCE)
  endif()
endfunction()

# Judges the stage "locate" for the Find module of <package>, whose <search> is about to start.
# Renders their libraries, and sets <out> to the nvcc that they give it, or to nothing. <module> is
# its file, if CMake has one.
function(_cuda_quirks_judge_package out package module search)
  _cuda_quirks_settings(settings)
  _cuda_quirks_configurations(configs)
  list(GET configs 0 config)
  _cuda_quirks_host_toolchain(toolchain ${settings} ${config})
  _cuda_quirks_fields(${toolchain} cxx)
  set(language CUDA)
  if(NOT cxx STREQUAL "")
    set(language CXX)
  endif()
  _cuda_quirks_get(asking ${search}:asking)
  if(NOT ${package}_FIND_REQUIRED)
    set(asking TRUE)
  endif()
  _cuda_quirks_record(
    changes
    kind nvcc language ${language} unmeasured TRUE asking ${asking} package ${package}
    package_module "${module}" package_version "${${package}_FIND_VERSION}"
    host "${CMAKE_CUDA_HOST_COMPILER}"
  )
  _cuda_quirks_merge(toolchain ${toolchain} ${search} ${changes})
  _cuda_quirks_get(fixed "package:${settings}:${toolchain}")
  if(fixed STREQUAL "")
    _cuda_quirks_record(shape options "")
    _cuda_quirks_lone_subject(subject package ${toolchain} "find_package(${package})" ${shape})
    _cuda_quirks_get(ids ids:locate)
    _cuda_quirks_judge(verdicts ${settings} ${subject} "${ids}")
    set(fixed ${verdicts_toolchain})
    _cuda_quirks_set("package:${settings}:${toolchain}" ${fixed})
    if(fixed STREQUAL toolchain)
      set(verdicts_subject "")
    endif()
    _cuda_quirks_announce(${settings} "${verdicts}" "${verdicts_subject}")
  endif()
  _cuda_quirks_get(fixes ${fixed}:fixes)
  _cuda_quirks_last_values(folder "${fixes}" LINK_LIBRARY "")
  if(NOT folder STREQUAL "" AND NOT folder IN_LIST CMAKE_LIBRARY_PATH)
    set(folders "${folder}" ${CMAKE_LIBRARY_PATH})
    _cuda_quirks_export(CMAKE_LIBRARY_PATH "${folders}")
  endif()
  _cuda_quirks_substitute(used ${package} ${search} "${fixes}")
  set(${out} "${used}" PARENT_SCOPE)
endfunction()
