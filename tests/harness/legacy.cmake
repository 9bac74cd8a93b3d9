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
      set(libraries "CUDA::toolkit \${CUDA_cuda_driver_LIBRARY} dl")
    elseif(source STREQUAL "npp")
      string(APPEND libraries " CUDA::nppitc CUDA::npps")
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
  set(names_12.9 fields-C-12 fields-CUDA-12 npp-C-11 npp-CUDA-12)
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

# Writes the files of old_programs.py, for the headers in <old> and those of the toolkit in use.
function(write_old_programs library language seed old)
  need_program(python python3)
  set(folders "${old}" "${toolkit}/include")
  set(generator "${root}/tests/harness/old_programs.py")
  run("${python}" "${generator}" ${library} ${language} ${seed} ${folders} ${ARGN})
endfunction()

# Checks that a generated program prints the same with the headers in <old> as with the toolkit in
# use and our fixes. <compiler> is gcc, g++, clang, clang++ or nvcc; the rest are options for it.
function(expect_old_meaning library seed old compiler)
  set(new "${toolkit}/include")
  set(language c)
  set(old_compiler ${compiler})
  if(compiler MATCHES "[+]|nvcc")
    set(language c++)
  endif()
  set(source -x ${language} -c program.c)
  set(strict "")
  if(language STREQUAL "c")
    set(strict -Werror=incompatible-pointer-types -Werror=implicit-function-declaration)
  endif()
  message(STATUS "${library} of ${old}, with ${compiler} ${ARGN} and the seed ${seed}")
  write_old_programs(${library} ${language} ${seed} "${old}" ${ARGN})
  foreach(age IN ITEMS old new)
    run(gcc -w "-I${${age}}" ${ARGN} -c ${age}.c)
  endforeach()
  set(runtime "")
  set(new_source ${source})
  if(compiler STREQUAL "nvcc")
    set(old_compiler g++)
    set(new_source -x cu -c program.c)
    set(runtime "-L${toolkit}/lib" -lcudart "-Wl,-rpath,${toolkit}/lib")
  endif()
  run(${old_compiler} "-I${old}" ${ARGN} ${strict} ${source} -o before.o)
  repaired(${compiler} "-I${new}" ${ARGN} ${strict} ${new_source} -o after.o PRINTS ": fixed")
  run(g++ before.o old.o -o before)
  run(g++ after.o new.o ${runtime} -o after)
  run(sh -c "./before >before.txt && ./after >after.txt")
  # Hundreds of calls must have reached the fake.
  run(grep -c "= 1[0-9][0-9]$" before.txt PRINTS "^[0-9][0-9][0-9]")
  run(diff before.txt after.txt)
endfunction()

# Sets `fails_with` and `signatures` to the regexes of the quirk <id>, by reading its declaration.
function(read_regexes id)
  file(
    WRITE "${work}/declare.cmake"
    [[
function(cuda_quirks_affects)
endfunction()
function(cuda_quirks_define)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "SELECT;PROPOSE" "SIGNATURES;AFTER")
  list(TRANSFORM arg_SIGNATURES REPLACE "^[^ ]+: (.*)" "\\1")
  set(signatures "${arg_SIGNATURES}" PARENT_SCOPE)
endfunction()
function(cuda_quirks_reproducer)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" FAILS_WITH "")
  set(fails_with "${arg_FAILS_WITH}" PARENT_SCOPE)
endfunction()
]]
  )
  include("${work}/declare.cmake")
  include("${root}/modules/${id}/quirk.cmake")
  set(signatures "${signatures}" PARENT_SCOPE)
  set(fails_with "${fails_with}" PARENT_SCOPE)
endfunction()

# Compiles each line of <uses> as the body of a function, after <includes>, without our fixes. With
# each compiler at least <least> of them must draw a complaint. The quirk <id> must expect them
# all, and explain every error whose own line matches <plain>.
function(expect_every_form id includes uses least plain)
  read_regexes(${id})
  # The error for each `mark` parts the complaints of one use from those of the next.
  string(
    REGEX REPLACE "([^\n]+)\n"
    "void NAME(use, __LINE__)(void) { \\1 }\nint NAME(end, __LINE__) = NAME(mark, __LINE__);\n"
    uses
    "${uses}"
  )
  file(
    WRITE "${work}/forms.c"
    "${includes}#define JOIN(a, b) a##b\n#define NAME(a, b) JOIN(a, b)\n${uses}"
  )
  set(
    compilers
    "gcc -fsyntax-only -ftrack-macro-expansion=0"
    "g++ -fsyntax-only -ftrack-macro-expansion=0"
  )
  list(
    APPEND compilers
    "clang -fsyntax-only -ferror-limit=0"
    "clang++ -fsyntax-only -ferror-limit=0 -xc++"
  )
  list(APPEND compilers "nvcc -x cu -c -Xcudafe=--error_limit=10000")
  foreach(compiler IN LISTS compilers)
    separate_arguments(command UNIX_COMMAND "${compiler}")
    run(${command} "-I${toolkit}/include" forms.c FAILS mark)
    file(READ "${work}/last.log" log)
    string(REGEX REPLACE "[][;\\\\]" " " log "${log}")
    string(REGEX REPLACE "[^\n]*error: [^\n]*mark[0-9][^\n]*" ";" complaints "${log}")
    list(FILTER complaints INCLUDE REGEX "error:|warning: [^\n]*(implicit|incompatible|a cast)")
    list(LENGTH complaints count)
    message(STATUS "${compiler}: ${count} uses fail")
    if(count LESS least)
      message(FATAL_ERROR "only ${count} uses fail with ${compiler}")
    endif()
    set(unexpected "${complaints}")
    list(FILTER unexpected EXCLUDE REGEX "${fails_with}")
    expect_equal("${unexpected}" "")
    string(REPLACE ".*" "[^\n]*" by_line "${signatures}")
    list(FILTER complaints INCLUDE REGEX "error:[^\n]*(${plain})")
    foreach(signature IN LISTS by_line)
      list(FILTER complaints EXCLUDE REGEX "${signature}")
    endforeach()
    expect_equal("${complaints}" "")
    expect_explained(${id})
  endforeach()
endfunction()
