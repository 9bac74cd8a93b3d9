# variants: ninja cmake-3.22
# A second process scans a large project. The verdicts are the same where it cannot see a header or
# a source, where it sees too much, and where it fails.
use(cuda-13.0 ${variant})
set(old "#include <cuda_runtime_api.h>\ninline int finish() { return cudaThreadSynchronize(); }\n")
foreach(name IN ITEMS seen/seen.h imported/imported.h chosen.cpp idle.cpp)
  file(WRITE "${src}/${name}" "${old}")
endforeach()
file(WRITE "${src}/imported/outer.h" "#include \"imported.h\"\n")
file(WRITE "${src}/seen.cpp" "#include <seen.h>\n")
file(WRITE "${src}/unseen.cpp" "#include <outer.h>\n")
foreach(index RANGE 70)
  file(WRITE "${src}/part${index}.cpp" "int part${index};\n")
endforeach()
write_project(
  CXX
  [[
find_package(CUDAToolkit REQUIRED)
link_libraries(CUDA::toolkit)
foreach(index RANGE ${LAST})
  add_library(part${index} OBJECT EXCLUDE_FROM_ALL part${index}.cpp)
endforeach()
target_sources(part0 PRIVATE idle.cpp)
set_source_files_properties(idle.cpp PROPERTIES HEADER_FILE_ONLY ON)
add_library(seen OBJECT seen.cpp)
target_include_directories(seen PRIVATE seen)
add_library(outside INTERFACE IMPORTED)
target_include_directories(outside INTERFACE "${PROJECT_SOURCE_DIR}/imported")
add_library(unseen OBJECT unseen.cpp)
target_link_libraries(unseen outside)
add_library(chosen OBJECT $<1:${PROJECT_SOURCE_DIR}/chosen.cpp>)
if(FAIL)
  set(CMAKE_COMMAND /bin/false)
endif()
]]
)

# Configures and builds <name>, and checks how each scout <ended>.
function(expect_same_verdict name ended)
  configure(${name} QUIRKS ${ARGN} PRINTS "removed-api: fixed: [^:]* for seen, unseen, chosen ")
  build(${name})
  file(GLOB ends "${work}/${name}/cuda-quirks/ahead/*.end")
  set(statuses "")
  foreach(path IN LISTS ends)
    file(STRINGS "${path}" status)
    list(APPEND statuses ${status})
  endforeach()
  expect_equal("${statuses}" "${ended}")
endfunction()

expect_same_verdict(small "" -DLAST=1)
expect_same_verdict(large 0 -DLAST=70)
expect_same_verdict(large 0)
expect_same_verdict(failed 1 -DLAST=70 -DFAIL=ON)

# What the scout remembers does not outlive an edit.
file(WRITE "${src}/part9.cpp" "${old}")
file(WRITE "${src}/seen/seen.h" "")
configure(large PRINTS "removed-api: fixed: [^:]* for part9, unseen, chosen ")
