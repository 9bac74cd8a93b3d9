# The programs of tests/sources/legacy_*, for the tests that compare toolkits.

# Writes a project with one program for each of <names>: <source>-<language>-<age>, and -threads for
# a default stream for each thread. <age> is the major version that it is written for.
function(write_legacy_project names)
  set(languages "")
  set(body "find_package(CUDAToolkit REQUIRED)\n")
  set(extensions "C=c;CXX=cpp;CUDA=cu")
  foreach(name IN LISTS names)
    string(REGEX MATCH "^([a-z]+)-([A-Z]+)-([0-9]+)" parts "${name}")
    set(source ${CMAKE_MATCH_1})
    set(language ${CMAKE_MATCH_2})
    set(definitions WRITTEN_FOR=${CMAKE_MATCH_3})
    if(name MATCHES "-threads")
      list(APPEND definitions CUDA_API_PER_THREAD_DEFAULT_STREAM)
    endif()
    string(REGEX MATCH "${language}=([a-z]+)" parts "${extensions}")
    set(file ${source}.${CMAKE_MATCH_1})
    file(GLOB original "${root}/tests/sources/legacy_${source}.*")
    file(COPY_FILE "${original}" "${src}/${file}")
    set(libraries CUDA::cudart_static)
    if(source STREQUAL "driver")
      set(libraries "CUDA::toolkit \${CUDA_cuda_driver_LIBRARY}")
    elseif(source STREQUAL "npp")
      string(APPEND libraries " CUDA::nppitc")
    endif()
    string(
      APPEND body
      "add_executable(${name} ${file})\n"
      "target_compile_definitions(${name} PRIVATE ${definitions})\n"
      "target_link_libraries(${name} ${libraries})\n"
    )
    list(APPEND languages ${language})
  endforeach()
  list(REMOVE_DUPLICATES languages)
  list(JOIN languages " " languages)
  # A program must not find the driver's stub when it runs.
  write_project("${languages}" "${body}" "set(CMAKE_SKIP_RPATH ON)")
endfunction()

# Sets <out> to the programs that are compared on a GPU, whose old toolkit is <release>.
function(legacy_programs out release)
  set(names_11.8 constants-C-11 constants-CUDA-11 cccl-CUDA-11)
  set(names_12.1 half-CUDA-12)
  set(names_12.9 fields-C-12 fields-CUDA-12 npp-C-12)
  string(REGEX MATCH "^[0-9]+" age ${release})
  if(NOT release STREQUAL "12.1")
    foreach(source IN ITEMS runtime driver)
      foreach(
        form
        IN
        ITEMS C-${age} CXX-${age} CUDA-${age} C-${age}-threads CXX-${age}-threads
      )
        list(APPEND names_${release} ${source}-${form})
      endforeach()
    endforeach()
  endif()
  set(${out} "${names_${release}}" PARENT_SCOPE)
endfunction()
