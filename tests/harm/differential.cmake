# variants: 1-4 5-24 25-44 45-64 65-84 85-104
# tier2: 5-24 25-44 45-64 65-84 85-104
# Projects made from a seed mix ways of giving options, generator expressions, directories, kinds of
# target and generators. One that builds without us has the same commands with us. One that does
# not is said to be fixed, and builds.
use(cuda-13.0)
set(
  harmless
  "-O2"
  "-DNAME=-Os"
  "-Xcompiler=-Os"
  "-Werror=all-warnings"
  "--extended-lambda"
  "-std=c++17"
)
set(harmful "-Os" "-Werror=return-type" "-std=gnu++17" "-gencode=arch=compute_52,code=sm_52")
set(
  false_tests
  "$<CONFIG:Never>"
  "$<COMPILE_LANGUAGE:CXX>"
  "$<CUDA_COMPILER_ID:Clang>"
  "$<BOOL:OFF>"
)
list(APPEND false_tests "$<VERSION_LESS:$<CUDA_COMPILER_VERSION>,12>" "$<PLATFORM_ID:Windows>")
set(true_tests "$<COMPILE_LANGUAGE:CUDA>" "$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>" "$<CONFIG:Debug>")
list(APPEND true_tests "$<NOT:$<CONFIG:Never>>" "$<AND:$<BOOL:ON>,$<PLATFORM_ID:Linux>>")
set(
  expression_ways
  "target_compile_options(@name@ PRIVATE \"@option@\")"
  "set_property(SOURCE @name@.cu APPEND PROPERTY COMPILE_OPTIONS \"@option@\")"
  "target_compile_options(@name@_usage INTERFACE \"@option@\")"
  "add_compile_options(\"@option@\")"
)
set(
  plain_ways
  "string(APPEND CMAKE_CUDA_FLAGS \" @option@\")"
  "string(APPEND CMAKE_CUDA_FLAGS_DEBUG \" @option@\")"
  "set_property(TARGET @name@ APPEND_STRING PROPERTY COMPILE_FLAGS \" @option@\")"
  "add_definitions(@option@)"
)

# Sets <out> to one of the other arguments. The generator is our own, so a seed means one project.
function(pick out)
  get_property(state GLOBAL PROPERTY state)
  math(EXPR state "(${state} * 1103515245 + 12345) % 2147483648")
  set_property(GLOBAL PROPERTY state ${state})
  math(EXPR index "${state} / 65536 % (${ARGC} - 1)")
  list(GET ARGN ${index} item)
  set(${out} "${item}" PARENT_SCOPE)
endfunction()

# Sets <out> to the code of the target <name>, which gets a live option of the list <pool>.
function(make_target out name pool)
  pick(kind OBJECT STATIC SHARED)
  set(code "add_library(${name} ${kind} ${name}.cu)\nadd_library(${name}_usage INTERFACE)\n")
  string(APPEND code "target_link_libraries(${name} PRIVATE ${name}_usage)\n")
  pick(live ${pool})
  pick(dead ${harmful})
  pick(yes ${true_tests})
  pick(no ${false_tests})
  pick(option "${live}" "${live}" "$<${yes}:${live}>" "$<IF:${no},-Og,-DLIVE>$<${no}:${dead}>")
  pick(way ${expression_ways})
  if(option STREQUAL live)
    pick(way ${expression_ways} ${plain_ways} ${plain_ways})
  endif()
  string(CONFIGURE "${way}\n" first @ONLY)
  set(option "$<${no}:${dead}>")
  pick(way ${expression_ways})
  string(CONFIGURE "${way}\n" second @ONLY)
  if(first MATCHES "^add_")
    set(${out} "${first}${code}${second}" PARENT_SCOPE)
  else()
    set(${out} "${code}${first}${second}" PARENT_SCOPE)
  endif()
endfunction()

string(REPLACE "-" ";" seeds "${variant}")
foreach(seed RANGE ${seeds})
  file(REMOVE_RECURSE "${src}" "${work}/bare" "${work}/ours")
  set_property(GLOBAL PROPERTY state ${seed})
  pick(generator Ninja "Ninja Multi-Config" "Unix Makefiles")
  set(pool ${harmless})
  if(seed MATCHES "[02468]$")
    list(APPEND pool ${harmful} ${harmful})
  endif()
  make_target(inner inner "${pool}")
  make_target(outer outer "${pool}")
  pick(body "add_subdirectory(sub)\n${outer}" "${outer}add_subdirectory(sub)")
  write_subdirectory(sub "${inner}")
  write_project(CUDA "${body}")
  file(WRITE "${src}/outer.cu" "int outer;\n")
  file(WRITE "${src}/sub/inner.cu" "int inner;\n")
  message(STATUS "Seed ${seed}, ${generator}:\n${body}\nsub:\n${inner}")

  set(common -DCMAKE_BUILD_TYPE=Debug -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  configure(bare ${common})
  execute_process(
    COMMAND "${cmake}" --build "${work}/bare"
    RESULT_VARIABLE failed
    OUTPUT_QUIET
    ERROR_QUIET
  )
  configure(ours QUIRKS ${common} SILENT "unfixed|unknown:")
  if(failed)
    expect_match("${output}" "CudaQuirks: [-a-z]+: fixed")
    build(ours)
  else()
    file(READ "${work}/bare/compile_commands.json" expected)
    file(READ "${work}/ours/compile_commands.json" actual)
    string(REPLACE "${work}/ours" "${work}/bare" actual "${actual}")
    expect_equal("${actual}" "${expected}")
  endif()
endforeach()
