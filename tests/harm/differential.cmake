# variants: 1-3 4-13 14-23 24-33 34-43
# tier2: 4-13 14-23 24-33 34-43
# Projects made from a seed mix sources, ways of giving options, generator expressions, directories,
# kinds of target and generators. One that builds without us is the same program with us, from the
# same commands. One that does not is said to be fixed. Both routes give a program that prints the
# right sums.
use_on_path(cuda-13.0)
use(pybind11-2.10.0 python-3.9)
# Each source defines a function that returns 42.
set(
  call
  "#include <cuda_runtime.h>\nint @name@() { return 42 + cuda@Synchronize() - cudaFree(0); }"
)
string(REPLACE "@S" DeviceS source_call "${call}")
string(REPLACE "@S" ThreadS source_old_call "${call}")
set(
  source_thrust
  "#include <thrust/functional.h>\nint @name@() { return thrust::plus<int>()(40, 2); }"
)
set(
  source_old_thrust
  [[
#include <thrust/functional.h>
struct Twice_@name@ : thrust::unary_function<int, int> {};
int @name@() { return thrust::identity<Twice_@name@::result_type>()(21.5) * 2; }
]]
)
set(
  source_bindings
  "#include <pybind11/detail/common.h>\nint @name@() { return pybind11::detail::log2(1UL << 42); }"
)
set(healthy_sources call thrust bindings)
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

# Sets <out> to the code of the target <name>, in <folder>. It gets one of the <sources>, and a live
# option of the list <pool>.
function(make_target out name folder pool sources)
  pick(kind OBJECT STATIC SHARED)
  pick(content ${sources})
  pick(generated TRUE FALSE)
  set(code "")
  set(path "${folder}/${name}.cu")
  if(generated)
    string(APPEND path .in)
    set(code "add_custom_command(OUTPUT ${name}.cu COMMAND cp ${path} ${name}.cu)\n")
  endif()
  file(CONFIGURE OUTPUT "${path}" CONTENT "${source_${content}}\n" @ONLY)
  string(
    APPEND code
    "add_library(${name} ${kind} ${name}.cu)\nadd_library(${name}_usage INTERFACE)\n"
  )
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
  file(REMOVE_RECURSE "${src}" "${work}/bare" "${work}/ours" "${work}/shimmed")
  set_property(GLOBAL PROPERTY state ${seed})
  pick(generator Ninja "Ninja Multi-Config" "Unix Makefiles")
  set(pool ${harmless})
  set(sources ${healthy_sources})
  if(NOT seed MATCHES "[147]$")
    list(APPEND pool ${harmful})
    list(APPEND sources old_call old_call old_thrust old_thrust)
  endif()
  make_target(inner inner "${src}/sub" "${pool}" "${sources}")
  make_target(outer outer "${src}" "${pool}" "${sources}")
  pick(body "add_subdirectory(sub)\n${outer}" "${outer}add_subdirectory(sub)")
  write_subdirectory(sub "${inner}")
  # In a directory of its own, which add_definitions() does not reach with nvcc's options.
  write_subdirectory(host "add_executable(app ../main.cpp)")
  write_project(
    "CXX CUDA"
    "include_directories(SYSTEM ${pybind11}/include ${python_include})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:\${CMAKE_BINARY_DIR}>)\nadd_subdirectory(host)
${body}\ntarget_link_libraries(app inner outer)"
  )
  file(
    WRITE "${src}/main.cpp"
    "#include <cstdio>\nint inner(), outer();
int main() { printf(\"%d %d\", inner(), outer()); }\n"
  )
  message(STATUS "Seed ${seed}, ${generator}:\n${body}\nsub:\n${inner}")

  set(common -DCMAKE_BUILD_TYPE=Debug -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  configure(bare ${common})
  execute_process(
    COMMAND "${cmake}" --build "${work}/bare"
    RESULT_VARIABLE failed
    OUTPUT_QUIET
    ERROR_QUIET
  )
  rescue(ours ${common})
  if(failed)
    expect_match("${output}" "CudaQuirks: [-a-z]+: fixed")
  else()
    expect_no_match("${output}" "CudaQuirks:")
    file(READ "${work}/bare/compile_commands.json" expected)
    file(READ "${work}/ours/compile_commands.json" actual)
    string(REPLACE "${work}/ours" "${work}/bare" actual "${actual}")
    expect_equal("${actual}" "${expected}")
  endif()
  repaired("${cmake}" -S src -B shimmed -G "${generator}" ${common})
  repaired("${cmake}" --build shimmed)
  set(names ours shimmed)
  if(NOT failed)
    list(APPEND names bare)
  endif()
  set(programs "")
  foreach(name IN LISTS names)
    run(${name}/app PRINTS "^42 42$")
    run(sh -c "objcopy -O binary -j .text ${name}/app code && cksum <code")
    list(APPEND programs "${output}")
  endforeach()
  list(REMOVE_DUPLICATES programs)
  expect_match("${programs}" "^[^;]+$")
endforeach()
