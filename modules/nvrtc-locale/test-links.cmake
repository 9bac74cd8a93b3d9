# variants: static c-by-name cuda-only cross
use(cuda-11.8 gcc-11 locales)
set(ENV{LOCPATH} "${tools}/locales:/usr/lib/locale")
list(APPEND lane "-DTOOLKIT=${toolkit}")
set(evidence probe)
if(variant STREQUAL "static")
  write_project(
    CXX
    [[
add_executable(app locale_main.cpp compile.cpp)
target_include_directories(app PRIVATE "${TOOLKIT}/include")
foreach(name nvrtc nvrtc-builtins nvptxcompiler)
  target_link_libraries(app "${TOOLKIT}/lib64/lib${name}_static.a")
endforeach()
target_link_libraries(app pthread dl)
]]
  )
elseif(variant STREQUAL "cuda-only")
  write_project(
    CUDA
    [[
set_source_files_properties(locale_main.cpp compile.cpp PROPERTIES LANGUAGE CUDA)
add_library(jit STATIC compile.cpp)
target_link_libraries(jit "${TOOLKIT}/lib64/libnvrtc.so")
add_executable(app locale_main.cpp)
target_link_libraries(app jit)
]]
  )
else()
  write_project(
    C
    [[
add_executable(app locale_c.c)
target_include_directories(app PRIVATE "${TOOLKIT}/include")
target_link_directories(app PRIVATE "${TOOLKIT}/lib64")
target_link_libraries(app nvrtc)
target_compile_options(app PRIVATE -std=c99 -Wall -Wextra -pedantic -Werror)
]]
  )
endif()
if(variant STREQUAL "cross")
  list(APPEND lane -DCMAKE_SYSTEM_NAME=Linux)
  set(evidence version)
endif()
configure(with QUIRKS)
build(with)
expect_status(with nvrtc-locale fixed ${evidence})
run(
  "${cmake}"
  -E
  env
  LC_ALL=de_DE.UTF-8
  with/app
  PRINTS "UTF-8 1,5"
  SILENT "1\\.5"
)
